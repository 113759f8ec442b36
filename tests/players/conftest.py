import pytest

from cli_runner import CliRunner


@pytest.fixture
def cli(orloj, tmp_path):
    return CliRunner(orloj, tmp_path)
