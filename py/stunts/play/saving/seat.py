"""What one phone remembers for itself: its choices, and what other phones last sent it."""

from dataclasses import dataclass
from typing import Annotated, Any

from stunts.play.fields.common import FLAG, MANY
from stunts.play.fields.ids import ID, ID_OR_BLANK, Item
from stunts.play.fields.kinds import Flag, Number, Text, Verbatim
from stunts.play.fields.nested import Items, Many, Record
from stunts.play.fight.events import PATH, RECORD_KEY
from stunts.play.fight.state import FRESH, STATE, State
from stunts.play.sheets.campaign import CAMPAIGN, Campaign
from stunts.play.sheets.sheet import SHEET, Sheet

from . import formats

VERSION = Number("Version", -(10**12), 10**12)
MOST_NEWS = 12


@dataclass(frozen=True)
class Phone:
    campaign: Annotated[str, ID_OR_BLANK] = ""
    own_dice: Annotated[bool, Flag("I roll my own dice")] = False


@dataclass(frozen=True)
class Dispute(Item):
    """A field that both sides changed, with the other side's value, until the player picks."""

    record: Annotated[str, RECORD_KEY]
    path: Annotated[str, PATH]
    theirs: Annotated[Any, Verbatim("Theirs")] = None

    @property
    def title(self) -> str:
        return f"{self.record} {self.path}"


@dataclass(frozen=True)
class Rename(Item):
    """A sheet that left the campaign file, and one that came and looks like it."""

    old: Annotated[str, ID]
    new: Annotated[str, ID]

    @property
    def title(self) -> str:
        return self.old


@dataclass(frozen=True)
class Seat:
    """This phone's place in the campaign with this id."""

    id: Annotated[str, ID]
    sheet: Annotated[str, ID_OR_BLANK] = ""  # the character last played
    referee: Annotated[bool, FLAG] = False
    joined: Annotated[bool, FLAG] = False  # the campaign was made elsewhere
    version: Annotated[int, VERSION] = 0  # of the last link taken, or sent as the referee
    link: Annotated[str, ID_OR_BLANK] = ""  # that link's checksum
    published: Annotated[str, ID_OR_BLANK] = ""  # the checksum of the campaign file last taken
    received: Annotated[Campaign | None, CAMPAIGN] = None
    news: Annotated[tuple[str, ...], Many(Text("News", 500), MOST_NEWS + 1)] = ()
    disputes: Annotated[tuple[Dispute, ...], Items(Record(Dispute), MANY)] = ()
    renames: Annotated[tuple[Rename, ...], Items(Record(Rename), MANY)] = ()

    @property
    def author(self) -> bool:
        return self.referee or not self.joined


@dataclass(frozen=True)
class Copy(Item):
    """A sheet as another phone has it. Its id, a checksum, is the same on both."""

    sheet: Annotated[Sheet, SHEET]
    state: Annotated[State, STATE] = FRESH
    from_referee: Annotated[bool, FLAG] = False

    @property
    def title(self) -> str:
        return formats.write(SHEET, self.sheet)


@dataclass(frozen=True)
class Copies:
    """The last versions of the sheet with this id that were sent or received, oldest first."""

    id: Annotated[str, ID]
    kept: Annotated[tuple[Copy, ...], Items(Record(Copy), 20)] = ()
    listed: Annotated[bool, FLAG] = False  # the referee's campaign has this sheet
    format_1_checksum: Annotated[str, ID_OR_BLANK] = ""  # all that is known of the referee's copy


PHONE, SEAT, COPIES = Record(Phone), Record(Seat), Record(Copies)
