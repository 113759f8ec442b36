import pytest

from club import Club


@pytest.fixture
def club(orloj, tmp_path):
    return Club(orloj, tmp_path)
