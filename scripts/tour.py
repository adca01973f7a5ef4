"""A walk through every view and state of the app, for the accessibility tests and screenshots."""

from collections.abc import Iterator

from .driving import Player

RULES_PAGES = (
    "index", "stunts", "maneuvers", "two-rolls", "credits",
    "card-stunts", "card-maneuvers", "card-two-rolls",
)  # fmt: skip


def tour(player: Player) -> Iterator[str]:
    """Bring the page into each state in turn, and give that state's name."""
    player.fill({"What do you do?": "Slide under the table and come up blade first"})
    player.fill({"To hit": "1", "To damage": "3", "AC (descending)": "5"})
    yield "stunt"
    player.own_dice()
    player.tap("Save stunt")
    player.roll(4)
    yield "pad"
    player.throw(15, 5)
    yield "result"
    player.tap("Close the result")
    for fold in ("Extras", "Every stunt in reach", "Damage beside"):
        player.unfold(fold)
    yield "grid"
    player.fill({"To damage": "9", "Extra damage": "1-6"})
    yield "refusal"
    player.fill({"Extra damage": ""})

    player.go("Sheet")
    player.fill({"THAC0": "18"})
    player.unfold("Notes")
    yield "sheet"
    player.tap("Share or put in my wiki", "QR code")
    player.screen.get_by_role("img", name="QR code of the link").wait_for()
    sheet_link = player.field("Link").input_value()
    yield "share"

    player.go("Fight")
    line = "Troll: HD 6+3; AC 4 [15]; Atk 2 claws (1d4), 1 bite (1d8); Save 11"
    player.fill({"Paste a stat line, or fill in below": line, "How many": "2"})
    yield "new-foe"
    player.tap("Add to the fight")
    for call in ("9 damage", "Prone", "Failed Hard stunt"):
        player.open_card("Troll 1")
        player.tap(call)
    yield "fight"
    player.open_card("Troll 2")
    yield "fighter"

    player.go("Maneuver")
    yield "maneuver"
    player.maneuver("Custom")
    player.fill({"Who": "Tamsin"})
    yield "fifth-edition"
    player.follow("#maneuver?game=sw&system=two-roll&bonus=3&damage=1d8&aac=13")
    player.roll(15, 4)
    yield "question"
    player.tap("Land it, with a downside")
    player.throw(6)
    player.tap("Pick from a list")
    yield "downside"
    player.go("Log")
    player.tap("Undo")
    yield "log"

    player.go("Campaign")
    player.tap("Add a campaign maneuver")
    yield "campaign"
    player.tap("Share with players")
    campaign_link = player.field("Link").input_value()
    player.go("Sheet")
    player.fill({"Sheet": "Mira", "Level": "4"})
    player.follow(sheet_link[sheet_link.index("#") :])
    yield "visit"
    player.follow(campaign_link[campaign_link.index("#") :])
    yield "join"
    player.follow(sheet_link[sheet_link.index("#") : -30])
    yield "broken-link"
