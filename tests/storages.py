from stunts.play.saving.storage import MemoryStorage


class Cramped(MemoryStorage):
    """Has room for so many characters, as a browser's storage has."""

    room = 10**9

    @property
    def used(self):
        return sum(len(key) + len(text) for key, text in self.items())

    def write(self, key, text):
        more = (
            0 if text is None else len(text) - len(self.get(key, "")) + len(key) * (key not in self)
        )
        return (more <= 0 or self.used + more <= self.room) and super().write(key, text)
