"""Text in and out: stored records, exported files and share links.

Everything from outside comes through `read`, which bounds it before anything parses it.
"""

import base64
import json
import re
import zlib
from dataclasses import replace
from itertools import accumulate

from stunts.rules import StuntsError

from .bundle import Bundle
from .kinds import Value
from .records import Record
from .schema import BUNDLE, FORMAT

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


def write(kind: Record[Value], value: Value) -> str:
    return _json({"format": FORMAT, **kind.dump(value)}, compact=True)


def read(kind: Record[Value], text: str) -> Value:
    if len(text) > LARGEST or len(text.encode(errors="replace")) > LARGEST:
        raise StuntsError(TOO_LARGE)
    brackets = re.findall(r"[][{}]", re.sub(r'"(?:[^"\\]++|\\.)*+"?', "", text))
    if any(depth > DEEPEST for depth in accumulate(1 if b in "[{" else -1 for b in brackets)):
        raise StuntsError(f"This is nested more than {DEEPEST} deep, which no saved data is.")
    try:
        data = json.loads(text.removeprefix("\ufeff"))
    except ValueError as error:
        raise StuntsError(f"This is not readable JSON: {error}.") from None
    version = data.pop("format", None) if isinstance(data, dict) else None
    if type(version) is int and version > FORMAT:
        raise StuntsError(f"This is from a newer version of the app (format {version}).")
    if version != FORMAT:
        raise StuntsError("This is not Combat Stunts data: it has no format number.")
    return kind.load(data)


def export(bundle: Bundle) -> str:
    """Readable JSON, a record to a line. Old log entries give way if it would be too large."""
    parts = [f'"format": {FORMAT}']
    for key, value in BUNDLE.dump(bundle).items():
        if isinstance(value, list):
            rows = ",\n".join(f"    {_json(row)}" for row in value)
            parts.append(f'"{key}": [\n{rows}\n  ]')
        else:
            parts.append(f'"{key}": {_json(value)}')
    text = "{\n  " + ",\n  ".join(parts) + "\n}\n"
    if bundle.log and len(text.encode()) > LARGEST:
        return export(replace(bundle, log=bundle.log[len(bundle.log) // 4 + 1 :]))
    return text


def pack(kind: Record[Value], value: Value) -> str:
    """The value as text for a URL's fragment."""
    compressor = zlib.compressobj(9, zdict=_COMMON_WORDS)
    packed = compressor.compress(write(kind, value).encode()) + compressor.flush()
    return base64.urlsafe_b64encode(packed).decode().rstrip("=") + _END


def unpack(kind: Record[Value], text: str) -> Value:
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
    return read(kind, expanded.decode(errors="replace"))


def share_address(bundle: Bundle) -> str:
    """The fragment that opens a bundle."""
    return f"#open?d={pack(BUNDLE, bundle)}"


def checksum(kind: Record[Value], value: Value) -> str:
    return f"{zlib.crc32(_json(kind.dump(value)).encode()):08x}"


def _json(data: object, *, compact: bool = False) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":") if compact else None)
