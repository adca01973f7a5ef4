"""The app without a browser: the same loop and templates, on a storage in memory."""

import html
import re
from random import Random

import pytest

from stunts.play.shelf import MemoryStorage
from stunts.site.build import templates
from stunts.ui import loop
from stunts.ui.device import Device
from stunts.ui.render import Renderer

TEMPLATES = templates()


class Tester:
    def __init__(self, storage=None, published=None, address="", saved_tab=None):
        self.storage = MemoryStorage() if storage is None else storage
        self.app = loop.start(Device(), self.storage, "t", published)
        self.app.rng = Random(1)
        self.renderer = Renderer(TEMPLATES)
        loop.resume(self.app, saved_tab, address)

    def do(self, name, value=""):
        loop.handle(self.app, "do", name, str(value))

    def type(self, path, text):
        """Select the field's text and type over it, a key at a time."""
        for length in range(min(1, len(text)), len(text) + 1):
            loop.handle(self.app, "type", path, text[:length])

    def set(self, path, text):
        self.type(path, text)
        loop.handle(self.app, "leave", path, text)

    def throw(self, verb, *faces):
        loop.handle(self.app, "pick", "phone.own_dice", "true")
        self.do(*verb.split(" ", 1))
        for face in faces:
            self.do("answer", face)

    def reloaded(self):
        return Tester(self.storage, None, self.app.tab.address, loop.suspend(self.app))

    @property
    def html(self):
        self.renderer.patches(loop.screen(self.app))
        return self.renderer.screen()

    @property
    def text(self):
        return " ".join(html.unescape(re.sub("<[^>]+>", "", self.html)).split())

    @property
    def figures(self):
        return dict(re.findall(r'data-figure="(\w+)" value="([^"]+)"', self.html))

    @property
    def refusal(self):
        return html.unescape("".join(re.findall("data-refusal>([^<]+)", self.html)))


@pytest.fixture
def start():
    return Tester


@pytest.fixture
def tester():
    return Tester()
