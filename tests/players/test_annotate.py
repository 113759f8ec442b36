"""orloj annotate, its page, and what analyse does with games."""

import html
import os
import re
import signal
import subprocess

from cli_runner import BLUNDER, HOSTILE, ILLEGAL, OPENING
from support.browser import printed, rendered

QUICK = ("--depth", 4, "--hash", 1)
GOTHIC = '[Variant "gothic"]\n1. a2-a3 h7-h6 *\n\n'


def test_games_keep_their_order_and_moves_on_any_number_of_threads(cli):
    name = cli.write(OPENING + GOTHIC + ILLEGAL + BLUNDER + "The end\n")
    one, many = (cli.run("annotate", name, *QUICK, "--threads", n, status=1) for n in (1, 9))
    assert one.stdout == many.stdout
    assert "c3-d4??" in one.stdout and "2. a3-b4 {hm} e5xc3" in one.stdout
    assert one.stdout.endswith("% The end\n") and "1 unchanged because of a fault" in one.stderr
    before, after = (
        [(game["variant"], game["fen"], game["result"]) for game in games]
        for games in (cli.objects("check", file, status=1)
                      for file in (name, cli.write(one.stdout, "out.pdn")))
    )
    assert before == after


def test_the_input_is_never_written_over(cli):
    name = cli.write(OPENING, "games.txt")
    os.link(cli.folder / name, cli.folder / "link")
    cli.write(BLUNDER, "other.pdn")
    for flags in (["--output", "link"], ["--html", name], ["--html", "other.pdn"],
                  ["--html", "a", "--output", "./a"]):
        cli.run("annotate", name, *flags, status=2)
    with open(cli.folder / name, "ab") as appended:
        assert cli.start("annotate", name, stdout=appended).wait() == 2
    cli.run("annotate", cli.write("1. e4 e5 *"), "--output", "other.pdn", status=1)
    assert (cli.read(name), cli.read("other.pdn")) == (OPENING, BLUNDER)


def test_an_old_file_is_kept_unless_it_is_a_page_or_picture_of_ours(cli):
    name = cli.write(OPENING)
    for old in ("out.pdn", "out.html", "out.svg"):
        cli.write(BLUNDER, old)
    for _ in range(2):
        said = cli.run("annotate", name, *QUICK, "--output", "out.pdn", "--html", "out.html")
        cli.run("analyse", *QUICK, "--svg", "out.svg")
    assert "kept as out.pdn.2.bak" in said.stderr
    assert {file.name: cli.read(file.name) for file in cli.folder.glob("*.bak")} == {
        "out.pdn.bak": BLUNDER, "out.html.bak": BLUNDER, "out.svg.bak": BLUNDER,
        "out.pdn.2.bak": cli.read("out.pdn"),
    }


def test_an_interrupted_run_keeps_the_finished_games(cli):
    name = cli.write('[FEN "W:Wc3:Bd4"] 1. c3xe5 *\n' + OPENING)
    flags = ("--movetime", 1_000_000, "--threads", 1, "--output", "out.pdn", "--html", "out.html")
    with cli.start("annotate", name, *flags, stderr=subprocess.PIPE) as process:
        next(line for line in process.stderr if b"game 1 (" in line)
        process.send_signal(signal.SIGINT)
        assert process.wait(timeout=60) == 1
        assert b"interrupted: 1 game written" in process.stderr.read()
    assert [game["plies"] for game in cli.objects("check", "out.pdn")] == [1]
    assert cli.read("out.html").count('class="game"') == 1


def test_tables_give_exact_verdicts(cli):
    cli.run("tablebase", "build", "--pieces", 2, "--variant", "czech")
    name = cli.write('[FEN "W:WKc1:BKa7"] 1. c1-e3 *')
    text = cli.run("annotate", name, "--variant", "czech", *QUICK).stdout
    assert "c1-e3?? {[%eval #-1] tables: Black wins in 1}" in text
    assert "falls from 50% to 0%" in text and "{[%eval 0.00] tables: draw})" in text


def test_the_page_steps_through_a_game_and_shows_names_as_text(cli):
    game = BLUNDER.replace("Sparta", HOSTILE).replace("e5xc3", f"{{{HOSTILE}}} e5xc3")
    cli.run("annotate", cli.write(OPENING + game, "<b>.pdn"), "--html", "page.html", *QUICK)
    assert not re.search(r"<(img|link|b>)|<script src", cli.read("page.html"))
    reader = """<script type="module">
      document.body.dataset.arrows = document.querySelectorAll("#board .arrow").length;
      document.dispatchEvent(new KeyboardEvent("keydown", { key: "End" }));
      document.getElementById("back").click();
    </script>"""
    cli.write(cli.read("page.html") + reader, "page.html")
    shown = rendered(cli.folder / "page.html", "#game-2")
    assert html.unescape(re.search('id="players">([^<]*)', shown)[1]).startswith(HOSTILE[:40])
    assert "<img" not in shown and 'data-arrows="2"' in shown
    assert '<code id="fen">B:Wd4:Be5</code>' in shown and '<circle class="blunder"' in shown
    white, black = re.findall(r'id="\w+-mistakes".*?</section>', shown)
    assert "1. c3-d4??" in white and "No mistakes" in black


def test_analyse_takes_a_game_and_a_move(cli):
    name = cli.write(BLUNDER + OPENING + ILLEGAL)

    def fen(*flags):
        return cli.objects("analyse", *flags, *QUICK)[0]["fen"]

    assert fen("--pdn", name, "--move", "1b") == "B:Wd4:Be5"
    assert fen("--pdn", name, "--game", 2, "--move", 2) == fen("--moves", "c3d4 f6e5")
    assert fen("--pdn", name, "--game", 3, "--move", 2) == fen("--moves", "c3d4 f6e5")
    assert "a3-b4" in cli.run("analyse", "--pdn", name, "--game", 3, status=1).stderr
    assert "holds 3 games" in cli.run("analyse", "--pdn", name, "--game", 4, status=1).stderr
    assert "outside" in cli.run("analyse", "--pdn", name, "--move", 9, status=1).stderr
    cli.run("analyse", "--move", 1, status=2)


def test_analyse_says_whether_a_move_was_any_good(cli):
    position = ("analyse", "--fen", "W:Wc3:Be5", *QUICK)
    text = cli.run(*position, "--only", "c3-d4").stdout
    assert "Best of all moves: c3-b4" in text and "c3-d4: blunder" in text
    [found] = cli.objects("analyse", *QUICK, "--only", "a3-b4, g3h4")
    assert sorted(line["pv"][0] for line in found["lines"]) == ["a3b4", "g3h4"]
    assert "--only: White cannot" in cli.run(*position, "--only", "c3-b2", status=1).stderr


def test_ranges_of_several_files_come_as_json(cli):
    files = [cli.write(OPENING + BLUNDER + ILLEGAL + BLUNDER * 2, name) for name in ("a", "b")]
    games = cli.objects("annotate", *files, *QUICK, "--game", "2, 4-")
    assert [(game["file"], game["game"]) for game in games] == [
        (file, number) for file in files for number in (2, 4, 5)
    ]
    blunder, reply = games[0]["moves"]
    assert (blunder["mark"], blunder["better"], blunder["refutation"]) == ("??", "c3b4", ["e5c3"])
    assert blunder["score"] == {"mate": -1} and reply["mark"] is None
    assert games[0]["accuracy"]["white"] < 15 and games[0]["accuracy"]["black"] is None
    refused = cli.run("annotate", "a", *QUICK, "--game", "1,9", status=1)
    assert "has no game 9" in refused.stderr and refused.stdout == ""
    assert len(cli.objects("annotate", cli.write(OPENING), "a", *QUICK, "--game", 2)) == 1
    for wrong in ("0", "3-2", "1,,2", "x", ""):
        cli.run("annotate", "a", "--game", wrong, status=2)


def test_on_paper_every_game_has_its_turning_points(cli):
    name = cli.write(OPENING + BLUNDER.replace("Sparta", HOSTILE))
    cli.run("annotate", name, *QUICK, "--html", "a.html", "--language", "cs")
    [sheet] = printed(cli.folder / "a.html")
    assert "Šlágr" in sheet and "<img src=x" in sheet and "Další chyba" not in sheet
    assert "Před tahem 1. c3-d4??" in sheet and "Trestá to 1… e5xc3" in sheet


def test_a_mistake_on_the_first_move_can_be_gone_to(cli):
    cli.run("annotate", cli.write(BLUNDER), *QUICK, "--html", "a.html")
    page = rendered(cli.folder / "a.html")
    assert "Next came 1. c3-d4??" in page and not re.search('id="next-mistake"[^>]*disabled', page)
