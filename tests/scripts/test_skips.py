"""--fail-on-skip, which .ci/run gives to pytest."""

import shutil
import subprocess
import sys

import pytest

from orloj.paths import CHECKOUT


@pytest.mark.parametrize("source", [
    "def test_a(): pytest.skip('no browser')",
    "@pytest.mark.skipif(True, reason='no browser')\ndef test_a(): pass",
    "pytest.importorskip('absent', reason='no browser')",
])
def test_a_skip_is_a_failure(tmp_path, source):
    shutil.copy(CHECKOUT / "tests/conftest.py", tmp_path)
    (tmp_path / "test_a.py").write_text(f"import pytest\ndef test_b(): pass\n{source}\n")
    path = f"{CHECKOUT / 'scripts'}:{CHECKOUT / 'tests'}"
    environment = {"PYTHONPATH": path, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    done = subprocess.run([sys.executable, "-m", "pytest", "--fail-on-skip"], cwd=tmp_path,
                          env=environment, capture_output=True, text=True, timeout=120)
    assert done.returncode in (pytest.ExitCode.TESTS_FAILED, pytest.ExitCode.INTERRUPTED)
    assert "no browser" in done.stdout
