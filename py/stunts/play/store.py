"""The campaigns, sheets and log of one phone."""

from bisect import insort
from collections.abc import Iterable
from typing import NamedTuple

from .bundle import Bundle
from .campaign import Campaign, Phone, new_id
from .log import LOG_LENGTH, Entry
from .sheet import Role, Sheet
from .shelf import MemoryStorage, Shelf, Storage, Stored, is_record, key_of, rebased


class Change(NamedTuple):
    key: str
    before: Stored | None
    after: Stored | None


class Store:
    """An empty storage shows the `seed`, which is written only when something first changes."""

    def __init__(self, storage: Storage, seed: Iterable[Stored]) -> None:
        self.shelf = Shelf(storage)
        self._seed = list(seed)
        self.reload()

    @classmethod
    def in_memory(cls, records: Iterable[Stored]) -> "Store":
        store = cls(MemoryStorage(), [])
        store.commit(records)
        return store

    def reload(self) -> None:
        self.campaigns: dict[str, Campaign] = {}
        self.sheets: dict[str, Sheet] = {}
        self._rosters: dict[str, list[Sheet]] = {}
        self.phone = Phone()
        keys = self.shelf.keys()
        self._log = sorted(key for key in keys if key.startswith("entry/"))
        for key in sorted(keys.difference(self._log)):
            self._index(key, self.shelf.get(key))
        self.untouched = not self.campaigns and not self.sheets
        for record in self._seed if self.untouched else ():
            self._index(key_of(record), record)
        self._shelter_strays()

    def refresh(self, key: str) -> None:
        """Take in what another tab wrote."""
        if self.untouched or key.startswith("campaign/"):
            self.reload()
        elif is_record(key):
            self._index(key, self.shelf.get(key))
            self._shelter_strays()

    @property
    def campaign(self) -> Campaign:
        return self.campaigns.get(self.phone.campaign) or next(iter(self.campaigns.values()))

    def roster(self, campaign: str, *roles: Role) -> list[Sheet]:
        """A campaign's sheets by name, Goblin 2 before Goblin 10."""
        if campaign not in self._rosters:
            own = (sheet for sheet in self.sheets.values() if sheet.campaign == campaign)
            self._rosters[campaign] = sorted(own, key=_by_name)
        return [sheet for sheet in self._rosters[campaign] if not roles or sheet.role in roles]

    def commit(self, put: Iterable[Stored] = (), remove: Iterable[Stored] = ()) -> list[Change]:
        """Save what differs from this tab's copies, keeping what another tab has changed."""
        wanted: dict[str, Stored | None] = {key_of(record): record for record in put}
        wanted |= dict.fromkeys(map(key_of, remove))
        seen = {key: self._known(key) for key in wanted}  # before planting, which may reload
        if self.untouched and wanted == seen:
            return []
        self._plant_seed()
        changes = []
        for key, after in wanted.items():
            known, current = seen[key], self.shelf.get(key)
            if after and known and current and current != known:
                after = rebased(known, after, current)
            elif isinstance(known, Sheet) and not current and key not in self.shelf.unreadable:
                after = None  # another tab has deleted it
            if after != current:
                self.shelf.put(key, after)
                changes.append(Change(key, current, after))
            self._index(key, after)
        self._shelter_strays()
        return changes

    def revert(self, changes: list[Change]) -> bool:
        """Undo the changes whole, or not at all if anything has changed their records since."""
        if any(self.shelf.get(change.key) != change.after for change in changes):
            return False
        for key, before, _ in changes:
            self.shelf.put(key, before)
            self._index(key, before)
        self._shelter_strays()
        return True

    def record(self, entry: Entry) -> None:
        """Add an entry to the log, or rewrite it."""
        self.shelf.put(key_of(entry), entry)
        self._index(key_of(entry), entry)
        while len(self._log) > LOG_LENGTH:
            self.shelf.put(self._log.pop(0), None)

    def entry(self, entry_id: str) -> Entry | None:
        entry = self.shelf.get(f"entry/{entry_id}") if entry_id else None
        return entry if isinstance(entry, Entry) else None

    def entries(self, most: int = LOG_LENGTH, skip: int = 0) -> list[Entry]:
        """Newest first."""
        found = (self.shelf.get(key) for key in self._log[::-1][skip : skip + most])
        return [entry for entry in found if isinstance(entry, Entry)]

    @property
    def log_length(self) -> int:
        return len(self._log)

    def everything(self, date: str = "", entries: int = LOG_LENGTH) -> Bundle:
        """The present campaign comes first."""
        campaigns = sorted(self.campaigns.values(), key=lambda one: one is not self.campaign)
        return Bundle(
            date=date,
            campaigns=tuple(campaigns),
            sheets=tuple(self.sheets.values()),
            log=tuple(reversed(self.entries(entries))),
        )

    def _plant_seed(self) -> None:
        if not self.untouched:
            return
        self.reload()  # another tab may have planted its own
        if self.untouched:
            self.campaigns.clear()
        elif any(isinstance(one, Campaign) and self.shelf.get(key_of(one)) for one in self._seed):
            return
        for record in self._seed:
            self.shelf.put(key_of(record), record)
            self._index(key_of(record), record)
        self.untouched = False

    def _known(self, key: str) -> Stored | None:
        kind, _, record_id = key.partition("/")
        if kind == "phone":
            return self.phone
        if kind == "sheet":
            return self.sheets.get(record_id)
        return self.campaigns.get(record_id) if kind == "campaign" else None

    def _index(self, key: str, record: Stored | None) -> None:
        kind, _, record_id = key.partition("/")
        if kind == "sheet":
            self._rosters.clear()
        if isinstance(record, Sheet):
            self.sheets[record_id] = record
        elif isinstance(record, Campaign):
            self.campaigns[record_id] = record
        elif isinstance(record, Entry):
            if key not in self._log:
                insort(self._log, key)
        elif kind == "phone":
            self.phone = record or Phone()
        elif kind == "sheet":
            self.sheets.pop(record_id, None)
        elif kind == "campaign":
            self.campaigns.pop(record_id, None)
        elif key in self._log:
            self._log.remove(key)

    def _shelter_strays(self) -> None:
        """Give sheets whose campaign cannot be read a stand-in, and the phone at least one."""
        for stray in {sheet.campaign for sheet in self.sheets.values()} - self.campaigns.keys():
            self.campaigns[stray] = Campaign(id=stray, title="Recovered sheets")
        if not self.campaigns:
            self.campaigns = {(blank := new_id()): Campaign(id=blank)}


def _by_name(sheet: Sheet) -> tuple[str, int, str]:
    return sheet.name.rstrip("0123456789").casefold(), len(sheet.name), sheet.name
