"""Every error that the project raises on purpose. The message is written for a player."""


class StuntsError(ValueError):
    """Something cannot be read or is not allowed; the message says why."""


class UnfinishedError(StuntsError):
    """Wrong as it stands, but more typing could make it right."""
