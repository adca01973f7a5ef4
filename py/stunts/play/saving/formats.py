"""Records as text: JSON with a format number, and that packed into a link.

Keys and defaults are a promise to everything already saved. To change one, raise `FORMAT` and
add to `migrations`.
"""

import base64
import json
import re
import zlib
from itertools import accumulate
from typing import Any

from stunts.play.fields.ids import id_from
from stunts.play.fields.kinds import Value
from stunts.play.fields.nested import Record
from stunts.rules import StuntsError

FORMAT = 2
LARGEST = 2_000_000
DEEPEST = 20  # Pyodide's stack is small, and overflowing it cannot be caught
TOO_LARGE = "This is larger than the limit of 2 MB."
_INCOMPLETE = "This link is incomplete. Ask for it again, and copy all of it."
# Chat apps take a final "_" or "-" for punctuation, so a link always ends in this letter.
_END = "Z"
# Words that the compressor knows beforehand, which greatly shortens a character's link. Every
# link depends on these very bytes, so they can never change.
_COMMON_WORDS = (
    b'"rules":{"rating_bonus":"notation":"ascending","system":"two-roll"},"maneuvers":[{"effect":"'
    b'"role":"stock","public":true,"hit_dice":"size":"small","large","natural":true,"notes":"'
    b'"thac0":"attack_bonus":"dexterity_save":"helm":"open","bravery","muscle","intimidation",'
    b'{"format":1,"holding":"sheet","date":"20","campaigns":[{"id":"title":"game":"classic",'
    b'"revised":1}],"sheets":[{"id":"","campaign":"","name":"","game":"sw","class":"thief",'
    b'"level":,"strength":1,"dexterity":1,"constitution":1,"intelligence":1,"wisdom":1,'
    b'"charisma":1,"skills":["alertness","danger sense","acrobatics"],"aac":1,"hp":,"save":1,'
    b'"weapons":[{"name":"Long sword","damage":"1d8+1","to_hit":,"mastery":"skilled"},'
    b'{"name":"Dagger","damage":"1d4","uses_dexterity":true}],"stunts":[{"description":" the '
    b'","to_hit":1,"to_damage":'
)


class NewerFormatError(StuntsError):
    """Not damage: a later version of the app can read it."""


def write(kind: Record[Value], value: Value) -> str:
    return json.dumps(
        {"format": FORMAT, **kind.dump(value)}, ensure_ascii=False, separators=(",", ":")
    )


def read(kind: Record[Value], text: str) -> Value:
    """A record in the present format."""
    version, data = parse(text)
    if version != FORMAT:
        raise StuntsError(f"This is in format {version}, and could not be brought up to date.")
    return kind.load(data)


def parse(text: str) -> tuple[int, dict[str, Any]]:
    """The format's number, and the other keys."""
    brackets = re.findall(r"[][{}]", re.sub(r'"(?:[^"\\]++|\\.)*+"?', "", text))
    if any(depth > DEEPEST for depth in accumulate(1 if b in "[{" else -1 for b in brackets)):
        raise StuntsError(f"This is nested more than {DEEPEST} deep, which no saved data is.")
    try:
        data = json.loads(text.removeprefix("\ufeff"))
    except ValueError as error:
        raise StuntsError(f"This is not readable JSON: {error}.") from None
    version = data.pop("format", None) if isinstance(data, dict) else None
    if type(version) is not int or version < 1:
        raise StuntsError("This is not Combat Stunts data: it has no format number.")
    if version > FORMAT:
        raise NewerFormatError(f"This is from a newer version of the app (format {version}).")
    return version, data


def fits(text: str) -> bool:
    return len(text) <= LARGEST and len(text.encode(errors="replace")) <= LARGEST


def pack(text: str) -> str:
    """The text as it goes into a URL's fragment."""
    if not fits(text):
        raise StuntsError(f"That cannot go into a link. {TOO_LARGE}")
    compressor = zlib.compressobj(9, zdict=_COMMON_WORDS)
    packed = compressor.compress(text.encode()) + compressor.flush()
    return base64.urlsafe_b64encode(packed).decode().rstrip("=") + _END


def unpack(text: str) -> str:
    if len(text) > 2 * LARGEST:
        raise StuntsError(TOO_LARGE)
    letters = re.split(r"[^\w-]", text, maxsplit=1, flags=re.ASCII)[0].rstrip("_-")
    if not letters.endswith(_END):
        raise StuntsError(_INCOMPLETE)
    expander = zlib.decompressobj(zdict=_COMMON_WORDS)
    try:
        packed = base64.urlsafe_b64decode(letters[:-1] + "=" * (-len(letters[:-1]) % 4))
        expanded = expander.decompress(packed, LARGEST + 1)
    except ValueError:
        raise StuntsError(_INCOMPLETE) from None
    except zlib.error:
        raise StuntsError("This link is damaged. Ask for it again.") from None
    if len(expanded) > LARGEST:
        raise StuntsError(TOO_LARGE)
    if not expander.eof:
        raise StuntsError(_INCOMPLETE)
    return expanded.decode(errors="replace")


def checksum(kind: Record[Value], value: Value) -> str:
    return id_from(write(kind, value))
