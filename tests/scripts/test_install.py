"""`cmake --install` of the engine under test, used after its prefix has been moved."""

import os
import re
import subprocess
from pathlib import Path

import pytest
import trial

from support.docs import examples


@pytest.fixture(scope="module")
def prefix(orloj, tmp_path_factory):
    build = Path(orloj).parent
    if not (build / "cmake_install.cmake").exists():
        pytest.skip("the engine is not in its build folder")
    folder = tmp_path_factory.mktemp("install")
    trial.run("cmake", "--install", build, "--prefix", folder / "first place")
    return (folder / "first place").rename(folder / "second place")


def test_the_tournament_launcher_finds_its_engine_and_pages(prefix, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("ORLOJ", raising=False)
    trial.play_tournament(prefix / "bin/orloj-tournament")
    assert "usage: orloj-tournament" in trial.run(prefix / "bin/orloj-tournament", "--help")


def test_the_documented_program_builds_against_the_library(prefix, tmp_path):
    (tmp_path / "CMakeLists.txt").write_text(*examples("library.md", "cmake"))
    (tmp_path / "main.cpp").write_text(*examples("library.md", "cpp"))
    build = tmp_path / "build"
    trial.run("cmake", "-G", "Ninja", "-S", tmp_path, "-B", build, f"-DCMAKE_PREFIX_PATH={prefix}")
    trial.run("cmake", "--build", build)
    said = trial.run(build / "example")
    assert said.startswith("c5-d4 scores ") and "3. b2-a3 c5-d4" in said
    headers = "".join(file.read_text() for file in prefix.glob("include/**/*.hpp"))
    assert re.findall(r"#include <(\w+/.*|.*\.h)>", headers) == []
    [targets] = prefix.glob("lib*/**/OrlojTargets.cmake")
    assert "/usr/" not in targets.read_text()


def test_a_launcher_names_a_missing_package_and_installs_nothing(prefix, tmp_path):
    for name, body in [("dpkg-query", "exit 1"), ("apt-get", "echo ran"), ("sudo", "echo ran")]:
        (tmp_path / name).write_text(f"#!/bin/sh\n{body}\n")
        (tmp_path / name).chmod(0o755)
    changes = {"PATH": f"{tmp_path}:{os.environ['PATH']}", "ORLOJ_PYTHON": ""}
    done = subprocess.run([prefix / "bin/orloj-tournament"], env=os.environ | changes,
                          capture_output=True, text=True, timeout=60)
    assert done.returncode == 1 and "--no-install-recommends python3\n" in done.stderr
    assert "ran" not in done.stderr


def test_the_manual_page_has_the_flags_of_commands_at_every_level(prefix):
    page = (prefix / "share/man/man1/orloj.1").read_text().replace("\\-", "-")
    sections = dict(re.findall(r"\.SS ([^\n]*)\n(.*?)(?=\n\.S[HS] )", page, re.DOTALL))
    for command in ["analyse", "tablebase build"]:
        own_help = trial.run(prefix / "bin/orloj", *command.split(), "--help")
        listed = re.findall(r"^\.TP\n\\fB\\&(--[\w-]+)", sections[command], re.MULTILINE)
        assert [*listed, "--help"] == re.findall(r"^  (--[\w-]+)", own_help, re.MULTILINE)


@pytest.mark.parametrize("line, offered", [
    ("orloj an", "analyse annotate"),
    ("orloj tablebase ", "build probe stats verify"),
    ("orloj tablebase build --pieces 3 --dr", "--dry-run"),
    ("orloj play --variant cz", "czech czech-federation"),
    ("orloj check ", ""),
    ("orloj-tournament --conc", "--concurrency"),
    ("orloj-xboard --variant g", "gothic"),
])
def test_completion(prefix, line, offered):
    script = ('source "$0/share/bash-completion/completions/$1"; PATH=$0/bin:$PATH; '
              'COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _orloj "$1" "${@: -1}" "${@: -2:1}"; '
              'echo "${COMPREPLY[*]}"')
    assert trial.run("bash", "-c", script, prefix, *line.split(" ")) == offered + "\n"
