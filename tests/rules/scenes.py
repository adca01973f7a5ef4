"""Seeded random attackers, foes and switches, for the oracle and for the package alike."""

from stunts.rules import MANEUVERS, Consequence, Edge, Game, HouseRules, Maneuver, SizeGap, Target
from tests.rules import oracle
from tests.rules.tabletop import weapon

ALL_MANEUVERS = MANEUVERS | {
    "sand": Maneuver("Sand", "blinded", 0),
    "shove": Maneuver("Shove", "pushed back", -5, size_counts=True),
}
SWITCHES = (
    "fail_as_declared", "drop_penalty", "plain_second_roll", "easy_head_shot",
    "head_save_advantage",
)  # fmt: skip
OWED = [(False, 0, 0)] * 6 + [(False, 2, 0), (False, 4, 4), (True, 0, 6)]


def random_scene(rng, games=("classic", "sw", "5e")):
    game = rng.choice(games)
    return oracle.Scene(
        game=game,
        damage=rng.choice(list(oracle.WEAPONS)),
        bonus=rng.randint(-3, 10),
        thac0=rng.choice([19, 19, 17, 12]),
        extra_to_hit=rng.choice(["0", *oracle.EXTRAS]),
        extra_damage=rng.choice(["0", *oracle.EXTRAS]),
        edge=rng.choice(list(oracle.EDGES)),
        critical=rng.choice([20, 20, 19, 18]),
        owed=rng.choice(OWED),
        aac=rng.randint(6, 27),
        save=rng.randint(-3, 11) if game == "5e" else rng.randint(2, 19),
        size=rng.choice(["smaller", "similar", "larger"]),
        unaware=rng.random() < 0.25,
        unconscious=rng.random() < 0.15,
        save_edge=rng.choice(["none", *oracle.EDGES]),
        switches=frozenset(switch for switch in SWITCHES if rng.random() < 0.5),
    )


def staged(scene):
    """The scene as the package's attack, target and house rules."""
    attack = weapon(
        scene.damage,
        to_hit_dice=scene.extra_to_hit,
        damage_dice=scene.extra_damage,
        game=Game(scene.game),
        bonus=scene.bonus,
        thac0=scene.thac0,
        edge=Edge(scene.edge),
        critical=scene.critical,
        owed=Consequence(*scene.owed),
    )
    target = Target(
        aac=scene.aac,
        save=scene.save,
        size=SizeGap(scene.size),
        unaware=scene.unaware,
        unconscious=scene.unconscious,
        save_edge=Edge(scene.save_edge),
    )
    return attack, target, HouseRules(**dict.fromkeys(scene.switches, True))
