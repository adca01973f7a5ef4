"""The running app's state, and the few ways in which actions may change it."""

from collections.abc import Iterable
from dataclasses import replace
from random import Random, SystemRandom
from typing import TYPE_CHECKING, Any, NamedTuple

from stunts.play.bestiary import Bestiary
from stunts.play.bundle import Bundle
from stunts.play.campaign import Campaign, Phone, TableRules
from stunts.play.sheet import Role, Sheet
from stunts.play.shelf import Stored
from stunts.play.store import Change, Store
from stunts.rules import Game, StuntsError

from .device import Device
from .tab import Situation, Tab

if TYPE_CHECKING:
    from .views.share import Shared

_UNDO_DEPTH = 100


class Done(NamedTuple):
    """One step of the undo history. `field` is set while typing there can still add to it."""

    label: str
    changes: list[Change]
    entry: str = ""
    field: str = ""
    spent: Situation | None = None  # as it was before a roll used up its extras


class App:
    def __init__(self, device: Device, home: Store) -> None:
        self.device = device
        self.home = home
        self.store = home  # another store while a link or file is being tried out
        self.tab = Tab()
        self.rng: Random = SystemRandom()
        self.history: list[Done] = []
        self.message = ""  # until the next event
        self.undoable = False  # whether the message offers Undo
        self.announcement = ""  # for a screen reader, once
        self.by_hand = ""  # text that the browser would not copy or open
        self.trouble = ""  # why a link or file did not open
        self.bestiary: Bestiary | None = None
        self.bestiary_asked_for = False
        self.shared: Shared | None = None

    @property
    def campaign(self) -> Campaign:
        return self.store.campaign

    @property
    def rules(self) -> TableRules:
        return self.campaign.rules

    def roster(self, *roles: Role) -> list[Sheet]:
        return self.store.roster(self.campaign.id, *roles)

    def find(self, sheet_id: str) -> Sheet | None:
        """A sheet of this campaign."""
        sheet = self.store.sheets.get(sheet_id)
        return sheet if sheet and sheet.campaign == self.campaign.id else None

    def need(self, sheet_id: str) -> Sheet:
        if sheet := self.find(sheet_id):
            return sheet
        raise StuntsError("That sheet is no longer here.")

    @property
    def remembered(self) -> Sheet | None:
        return next(filter(None, map(self.find, self.store.phone.chosen)), None)

    @property
    def sheet(self) -> Sheet | None:
        """The one that this tab is playing."""
        sheet = (
            self.find(self.tab.sheet)
            or self.remembered
            or next(iter(self.roster(Role.PARTY) or self.roster()), None)
        )
        # It stays this one, even if a new name or another tab's choice would now pick another.
        self.tab.sheet = sheet.id if sheet else ""
        return sheet

    @property
    def attacker(self) -> Sheet | None:
        return None if self.tab.plain else self.sheet

    @property
    def game(self) -> Game:
        return (self.attacker or self.tab.numbers).game

    @property
    def table_game(self) -> Game:
        """The game that a new sheet starts in."""
        return self.campaign.game or (self.sheet.game if self.sheet else Game.CLASSIC)

    @property
    def usual_tool(self) -> str:
        return "stunt" if self.game.old_school else "maneuver"

    @property
    def opening_view(self) -> str:
        return "join" if self.campaign.received and not self.remembered else self.usual_tool

    def say(self, message: str, *, undoable: bool = False) -> None:
        self.message = self.announcement = message
        self.undoable = undoable

    def show(self, view: str) -> None:
        # Back should not return to a share link that has been dealt with.
        dealt_with = self.tab.address.startswith("#open") and not self.tab.visit
        self.tab.view, self.tab.address = view, f"#{view}"
        self.device.show_address(self.tab.address, replace=dealt_with)

    def unfold(self, fold: str, *, opened: bool = True) -> None:
        others = tuple(one for one in self.tab.folds if one != fold)
        self.tab.folds = (*others, fold) if opened else others

    def forget_drafts(self, *roots: str) -> None:
        self.tab.drafts = tuple(d for d in self.tab.drafts if d.path.split(".")[0] not in roots)

    def play_as(self, sheet: Sheet) -> None:
        """Select a sheet in this tab."""
        self.tab.sheet, self.tab.plain, self.tab.weapon = sheet.id, False, 0
        self.forget_drafts("sheet", "numbers")

    def choose(self, sheet: Sheet) -> None:
        self.play_as(sheet)
        self.return_to(sheet)

    def return_to(self, sheet: Sheet) -> None:
        """Open on this sheet next time, if it is one of the party."""
        if sheet.role == Role.PARTY:
            kept = (
                i for i in self.store.phone.chosen if i in self.store.sheets and not self.find(i)
            )
            self.remember(chosen=(sheet.id, *kept))

    def face(self, foe_id: str) -> None:
        """Turn to another foe, dropping what was typed about the last."""
        self.tab.foe = foe_id
        self.tab.situation = Situation().with_extras_of(self.tab.situation)
        self.forget_drafts("situation")

    def enter(self, campaign_id: str) -> None:
        self.remember(campaign=campaign_id)
        self.tab = Tab(view=self.tab.view, address=self.tab.address, visit=self.tab.visit)

    def remember(self, **choices: Any) -> None:
        self.store.commit([replace(self.store.phone, **choices)])

    def visit(self, bundle: Bundle | None) -> None:
        """Play with what came in a link or file, apart from the phone's own; None to come home."""
        self.store = self.home
        self.tab = Tab(view=self.tab.view, address=self.tab.address, visit=bundle)
        self.history.clear()
        if bundle:
            phone = Phone(bundle.campaigns[0].id, own_dice=self.home.phone.own_dice)
            self.store = Store.in_memory([phone, *bundle.campaigns, *bundle.sheets, *bundle.log])

    def commit(
        self,
        label: str,
        put: Iterable[Stored] = (),
        remove: Iterable[Stored] = (),
        *,
        entry: str = "",
        field: str = "",
        spent: Situation | None = None,
    ) -> None:
        """Save records as one step that can be undone."""
        put, remove = list(put), list(remove)
        changes = self.store.commit(put, remove) if put or remove else []
        if changes and self.store is self.home:
            self.device.ask_to_persist()
        if not changes and not entry:
            return
        last = self.history[-1] if self.history else None
        if field and last and last.field == field and last.changes[0].after == changes[0].before:
            changes = [changes[0]._replace(before=self.history.pop().changes[0].before)]
            if changes[0].before == changes[0].after:
                return
        done = Done(label, changes, entry, field, spent)
        self.history = [*self.history[1 - _UNDO_DEPTH :], done]

    def edit(self, label: str, sheet: Sheet, field: str = "") -> None:
        """Save a sheet. A sample that is edited becomes the player's own."""
        self.commit(label, [replace(sheet, sample=False)], field=field)

    def revise(self, label: str, campaign: Campaign, field: str = "") -> None:
        """Save a campaign. Its author's edit outranks every link made before it."""
        if campaign != self.campaign and not campaign.received:
            campaign = replace(campaign, revised=int(self.device.now().timestamp()))
        self.commit(label, [campaign], field=field)

    @property
    def today(self) -> str:
        return self.device.now().date().isoformat()
