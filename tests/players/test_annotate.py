"""orloj annotate, its page, and what analyse does with games."""

import html
import os
import re
import signal
import subprocess

from club import BLUNDER, HOSTILE, ILLEGAL, OPENING
from support.browser import rendered

QUICK = ("--depth", 4, "--hash", 1)
GOTHIC = '[Variant "gothic"]\n1. a2-a3 h7-h6 *\n\n'


def test_games_keep_their_order_and_moves_on_any_number_of_threads(club):
    name = club.write(OPENING + GOTHIC + ILLEGAL + BLUNDER + "The end\n")
    one, many = (club.run("annotate", name, *QUICK, "--threads", n, status=1) for n in (1, 9))
    assert one.stdout == many.stdout
    assert "c3-d4??" in one.stdout and "2. a3-b4 {hm} e5xc3" in one.stdout
    assert one.stdout.endswith("% The end\n") and "1 unchanged because of a fault" in one.stderr
    before, after = (
        [(game["variant"], game["fen"], game["result"]) for game in games]
        for games in (club.objects("check", file, status=1)
                      for file in (name, club.write(one.stdout, "out.pdn")))
    )
    assert before == after


def test_the_input_is_never_written_over(club):
    name = club.write(OPENING, "games.txt")
    os.link(club.folder / name, club.folder / "link")
    club.write(BLUNDER, "other.pdn")
    for flags in (["--output", "link"], ["--html", name], ["--html", "other.pdn"],
                  ["--html", "a", "--output", "./a"]):
        club.run("annotate", name, *flags, status=2)
    with open(club.folder / name, "ab") as appended:
        assert club.start("annotate", name, stdout=appended).wait() == 2
    club.run("annotate", club.write("1. e4 e5 *"), "--output", "other.pdn", status=1)
    assert (club.read(name), club.read("other.pdn")) == (OPENING, BLUNDER)


def test_an_old_file_is_kept_unless_it_is_a_page_or_picture_of_ours(club):
    name = club.write(OPENING)
    for old in ("out.pdn", "out.html", "out.svg"):
        club.write(BLUNDER, old)
    for _ in range(2):
        said = club.run("annotate", name, *QUICK, "--output", "out.pdn", "--html", "out.html")
        club.run("analyse", *QUICK, "--svg", "out.svg")
    assert "kept as out.pdn.2.bak" in said.stderr
    assert {file.name: club.read(file.name) for file in club.folder.glob("*.bak")} == {
        "out.pdn.bak": BLUNDER, "out.html.bak": BLUNDER, "out.svg.bak": BLUNDER,
        "out.pdn.2.bak": club.read("out.pdn"),
    }


def test_an_interrupted_run_keeps_the_finished_games(club):
    name = club.write('[FEN "W:Wc3:Bd4"] 1. c3xe5 *\n' + OPENING)
    flags = ("--movetime", 1_000_000, "--threads", 1, "--output", "out.pdn", "--html", "out.html")
    with club.start("annotate", name, *flags, stderr=subprocess.PIPE) as process:
        next(line for line in process.stderr if b"game 1 (" in line)
        process.send_signal(signal.SIGINT)
        assert process.wait(timeout=60) == 1
        assert b"interrupted: 1 game written" in process.stderr.read()
    assert [game["plies"] for game in club.objects("check", "out.pdn")] == [1]
    assert club.read("out.html").count('class="game"') == 1


def test_tables_give_exact_verdicts(club):
    club.run("tablebase", "build", "--pieces", 2, "--variant", "czech")
    name = club.write('[FEN "W:WKc1:BKa7"] 1. c1-e3 *')
    text = club.run("annotate", name, "--variant", "czech", *QUICK).stdout
    assert "c1-e3?? {[%eval #-1] tables: Black wins in 1}" in text
    assert "falls from 50% to 0%" in text and "{[%eval 0.00] tables: draw})" in text


def test_the_page_steps_through_a_game_and_shows_names_as_text(club):
    game = BLUNDER.replace("Sparta", HOSTILE).replace("e5xc3", f"{{{HOSTILE}}} e5xc3")
    club.run("annotate", club.write(OPENING + game, "<b>.pdn"), "--html", "page.html", *QUICK)
    assert not re.search(r"<(img|link|b>)|<script src", club.read("page.html"))
    reader = """<script type="module">
      document.body.dataset.arrows = document.querySelectorAll("#board .arrow").length;
      document.dispatchEvent(new KeyboardEvent("keydown", { key: "End" }));
      document.getElementById("back").click();
    </script>"""
    club.write(club.read("page.html") + reader, "page.html")
    shown = rendered(club.folder / "page.html", "#game-2")
    assert html.unescape(re.search('id="players">([^<]*)', shown)[1]).startswith(HOSTILE[:40])
    assert "<img" not in shown and 'data-arrows="2"' in shown
    assert '<code id="fen">B:Wd4:Be5</code>' in shown and '<circle class="blunder"' in shown
    white, black = re.findall(r'id="\w+-mistakes".*?</section>', shown)
    assert "1. c3-d4??" in white and "No mistakes" in black


def test_analyse_takes_a_game_and_a_move(club):
    name = club.write(BLUNDER + OPENING + ILLEGAL)

    def fen(*flags):
        return club.objects("analyse", *flags, *QUICK)[0]["fen"]

    assert fen("--pdn", name, "--move", "1b") == "B:Wd4:Be5"
    assert fen("--pdn", name, "--game", 2, "--move", 2) == fen("--moves", "c3d4 f6e5")
    assert fen("--pdn", name, "--game", 3, "--move", 2) == fen("--moves", "c3d4 f6e5")
    assert "a3-b4" in club.run("analyse", "--pdn", name, "--game", 3, status=1).stderr
    assert "holds 3 games" in club.run("analyse", "--pdn", name, "--game", 4, status=1).stderr
    assert "outside" in club.run("analyse", "--pdn", name, "--move", 9, status=1).stderr
    club.run("analyse", "--move", 1, status=2)


def test_analyse_says_whether_a_move_was_any_good(club):
    position = ("analyse", "--fen", "W:Wc3:Be5", *QUICK)
    text = club.run(*position, "--only", "c3-d4").stdout
    assert "Best of all moves: c3-b4" in text and "c3-d4: blunder" in text
    [found] = club.objects("analyse", *QUICK, "--only", "a3-b4, g3h4")
    assert sorted(line["pv"][0] for line in found["lines"]) == ["a3b4", "g3h4"]
    assert "--only: White cannot" in club.run(*position, "--only", "c3-b2", status=1).stderr
