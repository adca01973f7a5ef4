"""What travels between phones, in a link or a file."""

from dataclasses import dataclass, replace
from enum import StrEnum

from stunts.rules import StuntsError

from .campaign import Campaign
from .log import Entry
from .sheet import Role, Sheet


class Holding(StrEnum):
    SHEET = "sheet"
    CAMPAIGN = "campaign"
    EVERYTHING = "everything"


@dataclass(frozen=True, kw_only=True)
class Bundle:
    """A lone sheet comes with its campaign too, so that it plays by the same house rules."""

    holding: Holding = Holding.EVERYTHING
    date: str = ""
    campaigns: tuple[Campaign, ...]
    sheets: tuple[Sheet, ...] = ()
    log: tuple[Entry, ...] = ()

    def __post_init__(self) -> None:
        campaigns = {campaign.id for campaign in self.campaigns}
        if not campaigns or (self.holding != Holding.EVERYTHING and len(campaigns) > 1):
            raise StuntsError(f"This holds {len(campaigns)} campaigns, where one is expected.")
        if self.holding == Holding.SHEET and len(self.sheets) != 1:
            raise StuntsError(f"This holds {len(self.sheets)} sheets, where one is expected.")
        for records in (self.campaigns, self.sheets, self.log):
            if len({record.id for record in records}) < len(records):
                raise StuntsError("Two campaigns, sheets or log entries have the same id.")
        for sheet in self.sheets:
            if sheet.campaign not in campaigns:
                raise StuntsError(f"The campaign of {sheet.title} is missing.")

    def for_players(self) -> "Bundle":
        """Without the foes that are the referee's secret."""
        shown = (sheet for sheet in self.sheets if sheet.role == Role.PARTY or sheet.public)
        return replace(self, sheets=tuple(shown))


def to_share(holding: Holding, campaign: Campaign, sheets: list[Sheet], date: str) -> Bundle:
    """A campaign or a sheet, less what concerns only the sender's phone."""
    return Bundle(
        holding=holding,
        date=date,
        campaigns=(replace(campaign, received=()),),
        sheets=tuple(replace(sheet, sample=False) for sheet in sheets),
    )
