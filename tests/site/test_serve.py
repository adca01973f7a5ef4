import gzip
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest

from scripts.driving import running
from stunts.site.serve import FOLDER, Server


@pytest.fixture
def site():
    with running(Server(0)) as server:
        server.sites[FOLDER] = {"index.html": b"home", "a.wasm": b"code", "a.zip": b"packed"}
        yield server.origin + FOLDER


def get(url, **headers):
    return urlopen(Request(url, headers={"Accept-Encoding": "gzip"} | headers))


def test_it_answers_as_github_pages_does(site):
    with get(f"{site}a.wasm") as wasm, get(f"{site}a.zip") as archive:
        assert gzip.decompress(wasm.read()) == b"code"
        assert archive.read() == b"packed"
        assert wasm.headers["Content-Type"] == "application/wasm"
        assert wasm.headers["Cache-Control"] == "max-age=600"
        assert wasm.headers["Access-Control-Allow-Origin"] == "*"
    with pytest.raises(HTTPError, match="304"):
        get(f"{site}a.wasm", **{"If-None-Match": wasm.headers["ETag"]})


def test_the_site_is_under_its_folder_alone(site):
    for shorter in (site.removesuffix("/"), site.removesuffix(FOLDER)):
        with get(shorter) as response:
            assert response.url == site
    with pytest.raises(HTTPError, match="404"):
        get(site.replace(FOLDER, "/a.wasm"))
