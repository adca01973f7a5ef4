from stunts.play import ideas
from stunts.play.fields.common import DESCRIPTION
from stunts.rules import TIERS

LISTS = [*(ideas.STUNTS[tier.name] for tier in TIERS), ideas.DISASTERS, ideas.DOWNSIDES]


def test_there_are_eight_distinct_ideas_of_each_kind():
    assert [len(kind) for kind in LISTS] == [8] * 7
    assert len({idea for kind in LISTS for idea in kind}) == 56


def test_every_idea_fits_its_field():
    assert all(DESCRIPTION.parse(idea) == idea for kind in LISTS for idea in kind)
