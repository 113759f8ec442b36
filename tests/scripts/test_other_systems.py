"""The launchers on a system such as macOS: with no apt, no nproc, and BSD's readlink and sed."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from orloj.paths import CHECKOUT

LAUNCHERS = ["run", "test", "tournament", "train", "benchmark", "xboard", "package"]
POSIX_TOOLS = "cat chmod dirname find getconf grep mkdir sort tr uniq".split()

# It makes an engine that prints its arguments, and notes how it was called.
CMAKE = """
echo "$*" >>"$HOME/cmake.log"
test "$1" = --build || exit 0
echo "ninja: no work to do."
printf '#!/bin/sh\\necho "engine: $*"\\n' >"$2/orloj" && chmod +x "$2/orloj"
"""


class System:
    def __init__(self, home):
        self.home = home
        self.bin = home / "bin"
        self.bin.mkdir()
        self.checkout = home / "my checkout"
        shutil.copytree(CHECKOUT / "scripts", self.checkout / "scripts")
        (self.checkout / "protocol").symlink_to(CHECKOUT / "protocol")
        (self.checkout / "tests").mkdir()
        (self.checkout / "CMakeLists.txt").touch()
        for tool in POSIX_TOOLS:
            (self.bin / tool).symlink_to(shutil.which(tool))
        (self.bin / "bash").symlink_to(os.environ.get("ORLOJ_BASH") or shutil.which("bash"))
        self.add("readlink", f'test $# = 1 && exec {shutil.which("readlink")} "$1"')
        self.add("sed", f'test "$1" != -u && exec {shutil.which("sed")} --posix "$@"')

    def add(self, name, body):
        (self.bin / name).write_text(f"#!/bin/sh\n{body}\n")
        (self.bin / name).chmod(0o755)

    def run(self, launcher, *arguments, **variables):
        """Through an absolute link to a relative one."""
        (self.home / launcher).symlink_to(f"my checkout/scripts/{launcher}")
        (self.bin / f"orloj-{launcher}").symlink_to(self.home / launcher)
        environment = {"PATH": str(self.bin), "HOME": str(self.home), **variables}
        return subprocess.run([f"orloj-{launcher}", *arguments], env=environment, cwd="/",
                              capture_output=True, text=True, timeout=60)


@pytest.fixture
def system(tmp_path):
    return System(tmp_path)


@pytest.mark.parametrize("cmake", [None, "echo 'Could NOT find fmt' >&2; exit 1"])
def test_run_names_what_to_install(system, cmake):
    if cmake:
        system.add("cmake", cmake)
    done = system.run("run", "--version")
    assert (done.returncode, done.stdout) == (1, "")
    named = re.findall(r"^  (.*)", done.stderr, re.M)
    assert {"a C++20 compiler", "Ninja", "Boost", "fmt", "Highway", "zstd"} <= set(named)
    assert not [name for name in named if name.endswith("-dev")] and "apt" not in done.stderr


def test_run_builds_on_every_core_and_starts_the_engine(system):
    system.add("cmake", CMAKE)
    done = system.run("run", "perft", "3")
    assert (done.returncode, done.stdout, done.stderr) == (0, "engine: perft 3\n", "")
    cores = os.sysconf("SC_NPROCESSORS_ONLN")
    assert f"--parallel {cores} --target orloj" in (system.home / "cmake.log").read_text()


def test_the_tests_name_what_to_install(system):
    system.add("python3", "exit 1")
    done = system.run("test")
    assert done.returncode == 1 and "  Python's pytest-xdist\n" in done.stderr


@pytest.mark.parametrize("launcher", LAUNCHERS[1:])
def test_a_launcher_finds_its_checkout(system, launcher):
    (system.bin / "python3").symlink_to(sys.executable)
    done = system.run(launcher, "--help")
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.lower().startswith(f"usage: scripts/{launcher}")


def test_xboard_starts_with_no_flags_of_the_users(system, orloj):
    system.add("xboard", 'echo "$*"')
    done = system.run("xboard", "--variant", "Gothic", DISPLAY=":0", ORLOJ=orloj)
    assert done.returncode == 0 and "-variant gothiccheckers" in done.stdout


def test_no_launcher_uses_what_bash_3_lacks():
    newer = r"\b(mapfile|readarray|coproc|inherit_errexit)\b|declare -[An]|\$\{[\w*@]+(,|\^|@)|\|&"
    for name in [*LAUNCHERS, "lib/packages.sh", "lib/testing.sh", "packaging/manual"]:
        assert not re.search(newer, (CHECKOUT / "scripts" / name).read_text()), name
