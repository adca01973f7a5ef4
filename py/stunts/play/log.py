"""One attempt, as the log keeps it."""

from dataclasses import dataclass

from stunts.rules import Ending, Step

LOG_LENGTH = 1000


@dataclass(frozen=True, kw_only=True)
class Entry:
    """Ids sort by time. `note` is the disaster or downside that the table settled on."""

    id: str
    time: str = ""
    who: str = ""
    foe: str = ""
    what: str = ""
    description: str = ""
    ending: Ending
    line: str
    steps: tuple[Step, ...] = ()
    note: str = ""
    resisted: bool = False
    undone: bool = False

    @property
    def heading(self) -> str:
        who = f"{self.who}: " if self.who else ""
        return f"{who}{self.what}" + (f" on {self.foe}" if self.foe else "")
