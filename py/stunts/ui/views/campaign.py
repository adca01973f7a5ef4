"""The campaign: its house rules and sheets, and the phone's backup."""

from dataclasses import replace

from stunts.play import formats
from stunts.play.campaign import Campaign, new_id
from stunts.rules import Maneuver, StuntsError
from stunts.rules.house import SWITCHES
from stunts.ui.actions import action
from stunts.ui.app import App
from stunts.ui.forms import form
from stunts.ui.render import Region, region

from . import shell, tool, visit


def regions(app: App) -> list[Region]:
    whole = form(app, "campaign")
    return [
        region(
            "lead",
            "campaign.heading",
            form=whole,
            campaigns=[(one.id, one.title or "Untitled") for one in app.store.campaigns.values()],
        ),
        region("lead", "campaign.house_rules", form=whole, switches=SWITCHES),
        region("lead", "campaign.maneuvers", form=whole),
        region("side", "campaign.roster", groups=tool.sheet_groups(app)),
        region("side", "campaign.backup", framed=app.device.framed),
        region("side", "campaign.ending", lone=len(app.store.campaigns) == 1),
    ]


@action("enter")
def enter(app: App, campaign_id: str) -> None:
    app.enter(campaign_id)


@action("new-campaign")
def new_campaign(app: App, _: str) -> None:
    campaign = Campaign(id=new_id(), title="New campaign")
    app.commit("new campaign", [campaign])
    app.enter(campaign.id)


@action("delete-campaign")
def delete_campaign(app: App, _: str) -> None:
    campaign = app.campaign
    if len(app.store.campaigns) == 1:
        raise StuntsError("This is the only campaign on this phone.")
    app.commit(f"deletion of {campaign.title}", remove=[*app.roster(), campaign])
    app.forget_drafts("campaign", "sheet")
    app.say(f"{campaign.title} and its sheets are deleted.", undoable=True)


@action("add-campaign-maneuver")
def add_campaign_maneuver(app: App, _: str) -> None:
    moves = tool.appended(app.campaign.maneuvers, Maneuver(), "maneuvers")
    app.revise("new maneuver", replace(app.campaign, maneuvers=moves))


@action("remove-campaign-maneuver")
def remove_campaign_maneuver(app: App, index: str) -> None:
    moves = tool.without(app.campaign.maneuvers, index)
    app.revise("removal", replace(app.campaign, maneuvers=moves))
    app.forget_drafts("campaign")


@action("export")
def export(app: App, how: str) -> None:
    text = formats.export(app.store.everything(app.today))
    if how == "copy":
        shell.copy(app, text)
    else:
        app.device.download(f"combat-stunts-{app.today}.json", text)


@action("import-text")
def import_text(app: App, text: str) -> None:
    visit.open_text(app, text)


@action("import-file")
def import_file(app: App, _: str) -> None:
    def then(text: str | None) -> None:
        if text is None:
            raise StuntsError(f"Nothing was imported. {formats.TOO_LARGE}")
        visit.open_text(app, text)

    app.device.read_file(formats.LARGEST, then)
