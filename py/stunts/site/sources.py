"""Where the page, templates and static files are, and where npm's packages are put."""

import hashlib
import os
import shutil
import subprocess
import tempfile
from collections.abc import Mapping
from pathlib import Path

from stunts.rules import StuntsError

Files = dict[str, bytes]

_BUNDLED = Path(__file__).parent / "bundled"
SOURCES = _BUNDLED if _BUNDLED.is_dir() else Path(__file__).parents[3]  # a wheel, or a checkout

_OLDEST_NODE = 20


def cache() -> Path:
    folder = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "combat-stunts"
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def fingerprint(files: Mapping[str, bytes]) -> str:
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(name.encode() + hashlib.sha256(files[name]).digest())
    return digest.hexdigest()[:12]


def run_node(program: str, *arguments: str | Path, folder: Path | None = None) -> str:
    """Run `node` or `npm`, and return what it printed."""
    path = shutil.which(program)
    if path is None:
        raise StuntsError(
            f"Building the site needs Node.js {_OLDEST_NODE} or later, and `{program}` is not on "
            "PATH. Install it from https://nodejs.org and try again."
        )
    done = subprocess.run([path, *arguments], cwd=folder, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise StuntsError(f"`{program}` failed:\n{done.stderr.strip()[-2000:]}")
    return done.stdout


def node_modules() -> Path:
    """The locked npm packages, installed into the cache on first use."""
    version = run_node("node", "--version").strip()
    if int(version.lstrip("v").split(".")[0]) < _OLDEST_NODE:
        raise StuntsError(
            f"Building the site needs Node.js {_OLDEST_NODE} or later, not {version}."
        )
    locked = {name: (SOURCES / name).read_bytes() for name in ("package.json", "package-lock.json")}
    folder = cache() / f"npm-{fingerprint(locked)}"
    if not folder.exists():
        # Installed apart and then moved, so that a broken install is never taken for a whole one.
        with tempfile.TemporaryDirectory(dir=cache()) as scratch:
            staged = Path(scratch, "npm")
            write_files(staged, locked)
            run_node("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", folder=staged)
            if not folder.exists():
                staged.rename(folder)
    return folder / "node_modules"


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
