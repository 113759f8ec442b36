"""scripts/lib/packages.sh, against stand-ins for dpkg-query, sudo and apt-get."""

import os
import subprocess

import pytest

from orloj.paths import CHECKOUT

STAND_INS = {
    "dpkg-query": "echo 'installed have'; echo 'config-files removed'; exit 1",
    "sudo": 'test "$MAY_SUDO" = yes || exit 1; test "$1" = -n || exec "$@"',
    "apt-get": 'cat >/dev/null; echo "apt-get ran: $*"',
}


@pytest.fixture
def need(tmp_path):
    for name, body in STAND_INS.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{body}\n")
        (tmp_path / name).chmod(0o755)

    def run(packages, may_sudo):
        script = f"set -euo pipefail; source scripts/lib/packages.sh; need_packages {packages}; cat"
        # Bash takes EUID from its environment, so root can run these tests too.
        changes = {"PATH": f"{tmp_path}:{os.environ['PATH']}", "MAY_SUDO": may_sudo, "EUID": "1000"}
        return subprocess.run(["bash", "-c", script], input="uci\n", text=True, cwd=CHECKOUT,
                              capture_output=True, env=os.environ | changes, timeout=60)

    return run


def test_is_silent_when_nothing_is_missing(need):
    run = need("have", may_sudo="no")
    assert (run.returncode, run.stdout, run.stderr) == (0, "uci\n", "")


def test_installs_what_is_missing_and_leaves_a_hosts_streams_alone(need):
    run = need("have removed absent", may_sudo="yes")
    assert (run.returncode, run.stdout) == (0, "uci\n")
    assert "install -y --no-install-recommends removed absent\n" in run.stderr


def test_prints_the_line_that_installs_when_it_may_not(need):
    run = need("have absent", may_sudo="no")
    assert (run.returncode, run.stdout) == (1, "")
    assert "sudo apt-get install --no-install-recommends absent\n" in run.stderr
    assert "apt-get ran" not in run.stderr
