from contextlib import closing

import pytest
from arena import Arena

from orloj.tournament.referee import Referee


@pytest.fixture
def arena(tmp_path, orloj):
    with closing(Arena(tmp_path, orloj)) as made:
        yield made


@pytest.fixture(scope="session")
def referee(orloj):
    with closing(Referee(orloj, "czech")) as made:
        yield made
