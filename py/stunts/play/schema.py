"""The saved format: every field that a form, link, file or store can hold, described once.

Keys and defaults here are a promise to everything already saved. To change one, raise `FORMAT`
and migrate in `stunts.play.formats`.
"""

import re

from stunts.rules import MANEUVERS, Consequence, Ending, Game, Helm, Maneuver, Size, Step
from stunts.rules.errors import StuntsError
from stunts.rules.games import CLASSES
from stunts.rules.house import SWITCHES
from stunts.rules.maneuvers import CUSTOM_PENALTIES
from stunts.rules.outcome import Face
from stunts.rules.rating import MASTERY, SKILL_BONUS
from stunts.rules.stunt import MOST_TO_DAMAGE, MOST_TO_HIT, WORST_PENALTY
from stunts.rules.text import quoted, signed

from .bundle import Bundle, Holding
from .campaign import CUSTOM, Campaign, Phone, TableRules
from .kinds import ArmourClass, Choice, DiceKind, Flag, HitDiceKind, Kind, Number, Text, Token
from .log import LOG_LENGTH, Entry
from .records import Many, Record, Several
from .sheet import NamedStunt, Role, Sheet, Weapon

FORMAT = 1

MOST_IN_A_LIST = 50
MOST_SHEETS = 10_000
MOST_HP = 9999
LONGEST_NAME = 60
ABILITIES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
CONDITIONS = ("prone", "disarmed", "unconscious")
_FIFTH_CONDITIONS = (
    "blinded", "charmed", "deafened", "exhaustion", "frightened", "grappled", "incapacitated",
    "invisible", "paralyzed", "petrified", "poisoned", "prone", "restrained", "stunned",
    "unconscious",
)  # fmt: skip


class _FaceKind(Kind[Face]):
    """Written "d20 12", with " typed" after it if a person threw the die."""

    def parse(self, text: str) -> Face:
        found = re.fullmatch(r"d(\d{1,4}) (\d{1,4})( typed)?", text)
        if not found:
            raise StuntsError(f"{quoted(text)} is not a die and its face, like “d20 12”.")
        return Face(int(found[1]), int(found[2]), bool(found[3]))

    def show(self, value: Face) -> str:
        return f"d{value.sides} {value.value}{' typed' * value.typed}"


ID = Token("an id, of small letters, digits and hyphens", r"[a-z0-9-]{1,40}")
GAME = Choice("Game", {game: game.label for game in Game})
HELM = Choice("Helm", {Helm.NONE: "No helm", Helm.OPEN: "Open helm", Helm.GREAT: "Great helm"})
SYSTEM = Choice("Maneuvers", {"saves": "Attack, then a save", "two-roll": "Two attack rolls"})
AC = ArmourClass("AC")
DESCENDING_AC = ArmourClass("AC", descending=True)
THAC0 = Number("THAC0", 1, 25, start=19)
RATING = Number("Stunt Rating", -20, 120, start=10)
SAVE = Number("Save", 1, 30, start=15)
DEXTERITY_SAVE = Number("Dexterity save", -10, 30, sign=True)
CRITICAL = Number("Critical hit from", 15, 20)
IMMUNE = Several(Choice("Condition", _FIFTH_CONDITIONS))
NAME = Text("Name", LONGEST_NAME)
EFFECT = Text("Effect", LONGEST_NAME)
DESCRIPTION = Text("Description", 200)

CONSEQUENCE = Record(
    Consequence,
    automatic_hit=Flag("Automatic hit"),
    to_hit=Number("To hit", 0, 10),
    to_damage=Number("To damage", 0, 10),
)
WEAPON = Record(
    Weapon,
    name=Text("Weapon", LONGEST_NAME),
    damage=DiceKind("Damage"),
    to_hit=Number("To hit", -30, 30, sign=True),
    mastery=Choice("Mastery", {rank: rank.title() for rank in MASTERY}),
    uses_dexterity=Flag("Aimed with Dexterity"),
    natural=Flag("Natural weapon"),
    rating=RATING,
)
STUNT = Record(
    NamedStunt,
    description=DESCRIPTION,
    to_hit=Number("To hit", WORST_PENALTY, MOST_TO_HIT, sign=True),
    to_damage=Number("To damage", WORST_PENALTY, MOST_TO_DAMAGE, sign=True),
)
MANEUVER = Record(
    Maneuver,
    name=Text("Maneuver", LONGEST_NAME),
    effect=EFFECT,
    to_hit=Choice("Difficulty", {penalty: signed(penalty) for penalty in CUSTOM_PENALTIES}),
    size_counts=Flag("Size counts on the save"),
)
SHEET = Record(
    Sheet,
    id=ID,
    campaign=ID,
    name=NAME,
    game=GAME,
    role=Choice(
        "Side", {Role.PARTY: "The party", Role.FOE: "In the fight", Role.STOCK: "Stock foe"}
    ),
    public=Flag("Players may see this foe"),
    sample=Flag("Sample"),
    class_=Choice("Class", [*sorted({name for game in Game for name in CLASSES[game]}), "other"]),
    level=Number("Level", 1, 36),
    hit_dice=HitDiceKind("Hit Dice"),
    **{ability: Number(ability.title(), 1, 30) for ability in ABILITIES},
    skills=Several(Choice("Skill", {skill: skill.title() for skill in SKILL_BONUS})),
    aac=AC,
    hp=Number("Hit points", 1, MOST_HP),
    thac0=THAC0,
    attack_bonus=Number("Attack bonus", -10, 30, sign=True),
    save=SAVE,
    dexterity_save=DEXTERITY_SAVE,
    critical=CRITICAL,
    size=Choice("Size", Size),
    helm=HELM,
    immune=IMMUNE,
    weapons=Many(WEAPON, MOST_IN_A_LIST),
    stunts=Many(STUNT, MOST_IN_A_LIST),
    maneuvers=Many(MANEUVER, MOST_IN_A_LIST),
    notes=Text("Notes", 2000, lines=True),
    wounds=Number("Damage taken", 0, MOST_HP),
    conditions=Many(EFFECT, MOST_IN_A_LIST),
    owed=CONSEQUENCE,
)
RULES = Record(
    TableRules,
    rating_bonus=Number("Bonus to every Stunt Rating", 0, 20, sign=True),
    **{name: Flag(switch.on) for name, switch in SWITCHES.items()},
    notation=Choice("AC notation", {"descending": "Descending", "ascending": "Ascending"}),
    system=SYSTEM,
    allowed=Several(
        Choice("Maneuver", {key: move.name for key, move in MANEUVERS.items()} | {CUSTOM: "Custom"})
    ),
)
CAMPAIGN = Record(
    Campaign,
    id=ID,
    title=Text("Title", LONGEST_NAME),
    game=GAME,
    rules=RULES,
    maneuvers=Many(MANEUVER, MOST_IN_A_LIST),
    revised=Number("Revised", 0, 10**12),
    received=Many(Token("an id and a checksum", r"[a-z0-9-]{1,40} [0-9a-f]{8}"), 100_000),
)
PHONE = Record(
    Phone,
    campaign=ID,
    chosen=Many(ID, 100_000),
    own_dice=Flag("I roll my own dice"),
    published=ID,
)
ENTRY = Record(
    Entry,
    id=ID,
    time=Token("a time, like 2026-01-31 20:15", r"\d{4}-\d\d-\d\d \d\d:\d\d"),
    who=NAME,
    foe=NAME,
    what=Text("Attempt", 200),
    description=DESCRIPTION,
    ending=Choice("Ending", Ending, key=lambda ending: ending.name.lower()),
    line=Text("Line", 400),
    steps=Many(
        Record(
            Step, label=Text("Step", 40), faces=Many(_FaceKind("Die"), 2000), text=Text("Sum", 9000)
        ),
        1000,
    ),
    note=Text("What happens", 200),
    resisted=Flag("Resisted"),
    undone=Flag("Undone"),
)
BUNDLE = Record(
    Bundle,
    holding=Choice("Holding", Holding),
    date=Token("a date, like 2026-01-31", r"\d{4}-\d\d-\d\d"),
    campaigns=Many(CAMPAIGN, 1000),
    sheets=Many(SHEET, MOST_SHEETS),
    log=Many(ENTRY, LOG_LENGTH),
)


def armour_class(game: Game, rules: TableRules) -> ArmourClass:
    """How this table writes a bare AC."""
    return DESCENDING_AC if game.old_school and rules.notation == "descending" else AC
