import pytest

from tests.ui.tester import Tester


@pytest.fixture
def tester():
    return Tester()
