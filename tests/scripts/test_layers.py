""".ci/layers, on small trees that each break one rule."""

import subprocess
import sys

import pytest

from orloj.paths import CHECKOUT

PAGE = "protocol/web/page"
SOUND = {
    "engine/board/move.hpp": "#include <vector>",
    "engine/search/tree.hpp": '#include "engine/board/move.hpp"',
    "protocol/cli/commands/play.cpp": '#include <fmt/format.h>\n#include "protocol/uci/uci.hpp"',
    "protocol/pages/widgets/board.js": "/** @param {import('../review/games.js').Game} game */",
    "protocol/pages/review/games.js": "import { draw } from '../widgets/board.js';",
    "scripts/orloj/errors.py": "import os",
    "scripts/orloj/client.py": "from .errors import Fault",
    "scripts/orloj/tournament/game.py": "from .. import client",
    "scripts/orloj/training/steps.py": "from ..tournament.game import Game",
}


def check(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text + "\n")
    done = subprocess.run([sys.executable, CHECKOUT / ".ci/layers", folder],
                          capture_output=True, text=True, timeout=60)
    assert done.stderr == ""
    return done.returncode, done.stdout


def test_a_sound_tree_passes(tmp_path):
    assert check(tmp_path, SOUND) == (0, "")


@pytest.mark.parametrize("file, text, fault", [
    ("engine/board/a.hpp", '#include "engine/search/tree.hpp"', "may not use engine/search/"),
    ("engine/board/a.hpp", '#include <engine/search/tree.hpp>', "may not use engine/search/"),
    ("engine/board/a.hpp", '#include "../search/tree.hpp"', "may not use ../search/"),
    ("engine/engine.cpp", '#include "protocol/notation/fen.hpp"', "may not use protocol/"),
    ("engine/game/a.cpp", "#include <fmt/format.h>", "may not use <fmt/format.h>"),
    ("protocol/pdn/a.cpp", '#include "protocol/host/bench.hpp"', "may not use protocol/host/"),
    ("protocol/review/a.cpp", '#include "protocol/pages/a.hpp"', "may not use protocol/pages/"),
    ("protocol/xboard/a.cpp", '#include "protocol/uci/uci.hpp"', "may not use protocol/uci/"),
    ("protocol/uci/a.cpp", '#include "protocol/xboard/a.hpp"', "may not use protocol/xboard/"),
    ("protocol/uci/a.cpp", "#include <boost/program_options.hpp>", "may not use <boost/"),
    ("protocol/pages/widgets/a.js", "import {\n  a,\n} from '../review/games.js';", "may not use"),
    ("protocol/pages/review/a.js", "await import('../../web/page/dom.js');", "may not use"),
    (f"{PAGE}/game/a.js", "import '../panels/moves.js';", f"may not use {PAGE}/panels/"),
    ("scripts/orloj/tournament/report/a.js", f"export * from '../../../../{PAGE}/dom.js';",
     f"may not use {PAGE}/dom.js"),
    ("scripts/orloj/a.py", "def f():\n    from .tournament import game", "may not use"),
    ("scripts/orloj/tournament/a.py", "import orloj.training.steps", "may not use"),
    ("scripts/orloj/errors.py", "from . import client", "in a cycle"),
    ("engine/unlisted/a.cpp", "", "is in no layer"),
    ("protocol/unlisted/a.hpp", "", "is in no layer"),
    (f"{PAGE}/puzzles/a.js", "", "is in no layer"),
    ("scripts/orloj/unlisted/a.py", "", "is in no layer"),
])
def test_a_fault_is_named(tmp_path, file, text, fault):
    status, output = check(tmp_path, SOUND | {file: text})
    assert status == 1 and output.count("\n") == 1
    assert file in output and fault in output
