"""The rules worked out a second time with icepool, sharing no code or table with the package.

Each system takes a `Scene` and gives the chance of a hit, the chance of the effect, and the mean
damage.
"""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache

import icepool
from icepool import Die, d, d10, d20

# As typed: the dice, which a 5e critical doubles, and the flat number, which it does not.
WEAPONS = {
    "1d8+1": (d(8), 1),
    "2d6": (2 @ d(6), 0),
    "1d4-3": (d(4), -3),
    "1d4x2": (d(4) * 2, 0),
    "1d6-1d4": (d(6) - d(4), 0),
    "3": (Die([0]), 3),
}
EXTRAS = {"0": Die([0]), "1d4": d(4), "-1d4": -d(4)}
# Lowest SD, most to hit, most to damage.
TIERS = [(1, 1, 2), (7, 2, 3), (11, 3, 4), (15, 3, 6), (19, 3, 10)]
# To hit, on the save, whether size counts.
MANEUVERS = {
    "head": (-2, 2, True),
    "face": (-5, 0, True),
    "disarm": (-2, 0, False),
    "trip": (-2, 0, True),
    "sand": (0, 0, False),
    "shove": (-5, 0, True),
}
EDGES = {"none": [], "advantage": [1], "disadvantage": [-1], "both": [1, -1]}


@dataclass(frozen=True)
class Scene:
    """An attacker, a foe and the switches in force, as plain values."""

    game: str
    damage: str
    bonus: int
    thac0: int
    extra_to_hit: str
    extra_damage: str
    edge: str
    critical: int
    owed: tuple[bool, int, int]  # an automatic hit, to hit, to damage
    aac: int
    save: int
    size: str
    unaware: bool
    unconscious: bool
    save_edge: str
    switches: frozenset[str]

    @property
    def fifth(self):
        return self.game == "5e"


def chances(die):
    return zip(die.outcomes(), die.probabilities(), strict=True)


def twenty(modifiers):
    """A 5e d20, under modifiers that count only by their signs."""
    good, bad = any(each > 0 for each in modifiers), any(each < 0 for each in modifiers)
    return d20 if good == bad else d20.highest(2) if good else d20.lowest(2)


def attack(scene, modifier=0, *, signs=(), sure_20=True, criticals=True):
    """A die of (hit, critical, total)."""
    needed = scene.aac if scene.fifth else scene.thac0 - (19 - scene.aac)
    lowest_critical = scene.critical if scene.fifth and criticals else 20

    def judge(face, extra):
        total = face + extra + scene.bonus + modifier + scene.owed[1]
        if scene.owed[0]:
            return True, False, total
        critical = face >= lowest_critical
        hit = face != 1 and (total >= needed or (critical and sure_20))
        return hit, hit and critical, total

    die = twenty([*EDGES[scene.edge], *signs]) if scene.fifth else d20
    return icepool.map(judge, die, EXTRAS[scene.extra_to_hit])


def damage(scene, modifier=0, *, doubled=False):
    dice, flat = WEAPONS[scene.damage]
    dice += EXTRAS[scene.extra_damage]
    total = (dice + dice if doubled else dice) + flat + modifier + scene.owed[2]
    return total.clip(0 if scene.fifth else 1, None)


@cache
def plain(scene, to_hit=0, to_damage=0):
    means = {
        critical: damage(scene, to_damage, doubled=critical and scene.fifth).mean()
        for critical in (False, True)
    }
    roll = attack(scene, to_hit, sure_20=to_hit >= 0)
    hits = [(chance, critical) for (hit, critical, _), chance in chances(roll) if hit]
    mean = sum(chance * means[critical] for chance, critical in hits)
    return sum(chance for chance, _ in hits), 0, mean


def declared_difficulty(to_hit, to_damage):
    floor = min(sd for sd, hit_cap, cap in TIERS if to_hit <= hit_cap and to_damage <= cap)
    return max(floor, 2 * sum(number for number in (to_hit, to_damage) if number > 0))


def final_difficulty(to_hit, to_damage):
    penalties = sum(number for number in (to_hit, to_damage) if number < 0)
    return max(1, declared_difficulty(to_hit, to_damage) + penalties)


def legal_stunts(rating):
    return [
        (to_hit, to_damage)
        for to_hit in range(-10, 4)
        for to_damage in range(-10, 11)
        if (to_hit > 0 or to_damage > 0) and declared_difficulty(to_hit, to_damage) < rating
    ]


def stunt(scene, rating, to_hit, to_damage):
    final = final_difficulty(to_hit, to_damage)
    passes = d10.map(lambda face: face != 10 and face + final <= rating).probability(True)
    as_declared = "fail_as_declared" in scene.switches
    if (declared_difficulty(to_hit, to_damage) if as_declared else final) >= 15:
        failed = 0, 0, 0
    elif "drop_penalty" in scene.switches:
        failed = plain(scene)
    else:
        failed = plain(scene, min(to_hit, 0), min(to_damage, 0))
    pairs = zip(plain(scene, to_hit, to_damage), failed, strict=True)
    return tuple(passes * good + (1 - passes) * bad for good, bad in pairs)


def modifiers(scene, name):
    """A maneuver's modifier to hit, its own on the save, and that of size on the save."""
    to_hit, to_save, size_counts = MANEUVERS.get(name, name)  # a name, or these three
    if name in ("head", "face") and (scene.unaware or scene.unconscious):
        to_hit = 0
    return to_hit, to_save, {"larger": 5, "similar": 0, "smaller": -5}[scene.size] * size_counts


def old_school_maneuver(scene, name):
    to_hit, to_save, size = modifiers(scene, name)
    first = attack(scene, to_hit).marginals
    hit, twenty_first = first[0].probability(True), first[1].probability(True)
    fails = (d20 + to_save + size < scene.save).probability(True)

    second = attack(scene, 0 if "plain_second_roll" in scene.switches else to_hit).marginals
    ordinary = second[0].probability(True) - Fraction(1, 20)
    most = damage(scene).max_outcome()
    most_again = damage(scene, -scene.owed[2]).max_outcome()
    later = Fraction(most_again, 20) / (1 - Fraction(1, 20))  # later = (most_again + later) / 20
    chain = ordinary * damage(scene).mean() + (most + later) / 20
    return hit, twenty_first + (hit - twenty_first) * fails, twenty_first * chain


def fifth_maneuver(scene, name):
    to_hit, to_save, size = modifiers(scene, name)
    if name == "head" and "easy_head_shot" in scene.switches:
        to_hit = 0
    if name == "head" and "head_save_advantage" not in scene.switches:
        to_save = 0
    save = twenty([*EDGES[scene.save_edge], to_save, size]) + scene.save
    roll = attack(scene, signs=[to_hit])
    effect = sum(
        chance * (1 if critical or scene.unconscious else save.probability("<", total))
        for (hit, critical, total), chance in chances(roll)
        if hit
    )
    hit, critical = (roll.marginals[index].probability(True) for index in (0, 1))
    return hit, effect, critical * damage(scene).mean()


def hits_in_two_rolls(scene):
    return 2 @ attack(scene, criticals=False).marginals[0].if_else(1, 0)


def two_rolls(scene):
    """For a player who misses outright when only one roll hits."""
    both = hits_in_two_rolls(scene).probability(2)
    return both, both, both * damage(scene).mean()


def resisting(scene, name, bonus, modifier=0):
    """The foe's roll under a house procedure, with size where the maneuver uses it."""
    size = modifiers(scene, name)[2]
    if scene.fifth:
        return twenty([*EDGES[scene.save_edge], size]) + bonus
    return d20 + bonus + modifier + size


def opposed(scene, name, bonus, resist):
    own = (twenty(EDGES[scene.edge]) if scene.fifth else d20) + bonus
    return 0, (own > resisting(scene, name, resist)).probability(True), 0


def fixed_save(scene, name, dc, to_save):
    if scene.fifth:
        return (
            0,
            1 if scene.unconscious else resisting(scene, name, scene.save).probability("<", dc),
            0,
        )
    return 0, resisting(scene, name, 0, to_save).probability("<", scene.save), 0


def deed(scene, sides):
    hit = effect = mean = 0
    for face, chance in chances(d(sides)):
        hits = chance * attack(scene, face, criticals=False).marginals[0].probability(True)
        hit, effect = hit + hits, effect + hits * (face >= 3)
        mean += hits * damage(scene, face).mean()
    return hit, effect, mean


def defenders_choice(scene):
    """For a defender who takes the damage whenever it may."""
    roll = attack(scene, criticals=False).marginals
    hit, forced = roll[0].probability(True), roll[1].probability(True)
    return hit, forced, (hit - forced) * damage(scene).mean()
