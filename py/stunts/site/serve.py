"""A local server that behaves as GitHub Pages does: a sub-path, gzip, and the same headers."""

import gzip
import hashlib
import mimetypes
from contextlib import suppress
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from io import BufferedIOBase
from pathlib import PurePosixPath
from urllib.parse import unquote, urlsplit

from stunts.rules import StuntsError

from .sources import Files

FOLDER = "/combat-stunts/"

_TYPES = {
    ".js": "application/javascript",
    ".mjs": "text/javascript",
    ".toml": "application/toml",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}
_ALREADY_PACKED = (".packed", ".png", ".woff2", ".zip")


class Server(ThreadingHTTPServer):
    """Serves each of `sites` under its path, on loopback."""

    def __init__(self, port: int) -> None:
        self.sites: dict[str, Files] = {}
        try:
            super().__init__(("127.0.0.1", port), _Handler)
        except (OSError, OverflowError) as error:
            raise StuntsError(
                f"Port {port} is busy or not allowed ({error}). Choose another with --port."
            ) from None
        self.origin = f"http://127.0.0.1:{self.server_port}"

    def find(self, path: str) -> bytes | None:
        for folder, files in self.sites.items():
            if path.startswith(folder) and path.removeprefix(folder) in files:
                return files[path.removeprefix(folder)]
        return None

    def send(self, wire: BufferedIOBase, path: str, body: bytes) -> None:
        """Write a response's body. Tests and the benchmark count or slow it here."""
        wire.write(body)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Server

    def handle(self) -> None:
        with suppress(ConnectionError):  # the browser has gone elsewhere
            super().handle()

    def do_GET(self) -> None:
        asked = unquote(urlsplit(self.path).path)
        path = f"{asked}index.html" if asked.endswith("/") else asked
        content = self.server.find(path)
        if content is not None:
            self._send_file(PurePosixPath(path), content)
        elif asked == "/" or self.server.find(f"{asked}/index.html"):
            self._send(HTTPStatus.FOUND, {"Location": FOLDER if asked == "/" else f"{asked}/"})
        else:
            self._send(HTTPStatus.NOT_FOUND, {"Content-Type": "text/plain"}, b"Not found")

    do_HEAD = do_GET  # noqa: N815 (the base class looks for this name)

    def _send_file(self, path: PurePosixPath, content: bytes) -> None:
        kind = _TYPES.get(path.suffix) or mimetypes.types_map.get(path.suffix, "text/plain")
        headers = {
            "Content-Type": f"{kind}; charset=utf-8" if kind.startswith("text/") else kind,
            "Cache-Control": "max-age=600",
            "ETag": _tag(content),
            "Vary": "Accept-Encoding",
        }
        if self.headers["If-None-Match"] == headers["ETag"]:
            self._send(HTTPStatus.NOT_MODIFIED, headers)
        elif (
            "gzip" in self.headers.get("Accept-Encoding", "") and path.suffix not in _ALREADY_PACKED
        ):
            self._send(HTTPStatus.OK, headers | {"Content-Encoding": "gzip"}, _zipped(content))
        else:
            self._send(HTTPStatus.OK, headers, content)

    def _send(self, status: HTTPStatus, headers: dict[str, str], body: bytes = b"") -> None:
        self.send_response(status)
        always = {"Access-Control-Allow-Origin": "*", "Content-Length": str(len(body))}
        for name, value in (headers | always).items():
            self.send_header(name, value)
        self.end_headers()
        if self.command == "GET":
            self.server.send(self.wfile, self.path, body)

    def log_message(self, format: str, *args: object) -> None:  # noqa: A002 (as in the base class)
        pass


@lru_cache(maxsize=256)
def _zipped(content: bytes) -> bytes:
    return gzip.compress(content, 6, mtime=0)


@lru_cache(maxsize=256)
def _tag(content: bytes) -> str:
    return f'"{hashlib.sha256(content).hexdigest()[:16]}"'
