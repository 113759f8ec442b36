"""Plays in the real XBoard, started by scripts/xboard. Screenshots stay in pytest's tmp_path."""

import os
import re
import shutil
import subprocess

import pytest

from xboard_window import TIMEOUT_SECONDS, SCRIPT, XboardWindow, fen_of, pieces

CZECH_START = pieces(
    "Ma1 Mc1 Me1 Mg1 Mb2 Md2 Mf2 Mh2 Ma3 Mc3 Me3 Mg3 "
    "mb6 md6 mf6 mh6 ma7 mc7 me7 mg7 mb8 md8 mf8 mh8"
)
# White must take three, and is crowned. Black's answer is forced.
TRIPLE = "Mb2 Mh2 mc3 me5 mg7 ma7"
AFTER_TRIPLE = "Dh8 Mh2 mb6"


@pytest.fixture(scope="module")
def display():
    read_end, write_end = os.pipe()
    command = ["Xvfb", "-displayfd", str(write_end), "-nolisten", "tcp", "-noreset"]
    server = subprocess.Popen([*command, "-screen", "0", "1100x720x24"], pass_fds=[write_end])
    os.close(write_end)
    with os.fdopen(read_end) as number:
        yield ":" + number.readline().strip()
    server.terminate()
    server.wait()


@pytest.fixture
def start(display, tmp_path, orloj):
    windows = []

    def start_xboard(*flags, variant="czech", board=None, engine=orloj):
        position = ["-fen", fen_of(pieces(board))] if board else []
        windows.append(XboardWindow(display, tmp_path, engine, variant, [*position, *flags]))
        if board:
            windows[-1].wait_for_line("<first pong 2")
        return windows[-1]

    yield start_xboard
    for window in windows:
        window.close()


def board_after(board, exchange):
    """Applies the engines' moves as they are written, with no knowledge of the rules."""
    for move in re.findall(r"^<\w+ move ([a-h].*)$", "\n".join(exchange), re.MULTILINE):
        start, *taken, end = re.findall("[a-h][1-8]", move)
        piece = board.pop(start)
        for square in taken:
            assert board.pop(square).isupper() != piece.isupper()
        assert end not in board
        board[end] = piece.translate(str.maketrans("Mm", "Dd")) if "=D" in move else piece
    return board


def finish_match(window):
    """The result, and XBoard's last position. Each engine has checked the other's moves."""
    assert window.process.wait(TIMEOUT_SECONDS) == 0
    assert window.count(r"<\w+ (Illegal|Error|tellusererror)") == 0, window.exchange()
    result = next(line for line in window.exchange() if line.startswith(">first result"))
    return result, (window.folder / "last.fen").read_text().split()[0]


MATCH = ["-matchGames", "1", "-matchPause", "10", "-xexit", "-savePositionFile", "last.fen"]
GOTHIC_START = {file + rank: "Mm"[rank > "2"] for file in "abcdefgh" for rank in "1278"}


@pytest.mark.parametrize("variant", ["czech", "czech-federation", "gothic"])
def test_two_engines_play_a_game_to_its_end(start, variant):
    window = start(*MATCH, "-saveSettingsFile", "saved.ini", variant=variant)
    result, last = finish_match(window)
    assert re.search(r"(1-0 {White wins|0-1 {Black wins|1/2-1/2 {Draw): ", result)
    assert window.count(r"<\w+ move") > 20
    assert not (window.folder / "saved.ini").exists()
    board = dict(GOTHIC_START if variant == "gothic" else CZECH_START)
    assert last == fen_of(board_after(board, window.exchange())).split()[0]


def test_two_engines_pass_for_a_ring_of_four_from_a_position_file(start, tmp_path):
    (tmp_path / "start.fen").write_text(fen_of(pieces("Dd2 md3 me4 mf3 me2")) + "\n")
    window = start(*MATCH, "-loadPositionFile", "start.fen", variant="gothic")
    result, last = finish_match(window)
    assert result.endswith("1-0 {White wins: Black has no pieces left}")
    assert window.count("<second move @@@@") == 1
    assert last == "8/8/8/8/8/8/3D4/8"


def test_a_step_by_an_engine_with_a_space_in_its_path(start, tmp_path, orloj):
    window = start("-mode", "EditGame", engine=shutil.copy(orloj, tmp_path / "the club's engine"))
    window.shows(CZECH_START)
    window.click("c3")
    window.shows_marks(b4="yellow", d4="yellow")
    window.click("d4")
    window.wait_for_line(">first usermove c3d4")
    window.shows({"d4" if square == "c3" else square: man for square, man in CZECH_START.items()})


def test_a_double_capture(start):
    window = start(board="Mb2 mc3 me5 ma7")
    window.shows("Mb2 mc3 me5 ma7")
    window.enter("b2 c3 e5 f6")
    window.shows("Mf6 mb6")


def test_a_triple_capture_that_crowns_and_is_retracted(start):
    window = start(board=TRIPLE)
    window.shows(TRIPLE)
    window.enter("b2 c3 e5 f6")
    window.wait_for_line("<first move @@@@")
    window.enter("f6 g7 h8")
    window.shows(AFTER_TRIPLE)
    window.press("ctrl+x")
    window.shows("Mf6 Mh2 mg7 ma7")
    window.press("ctrl+x")
    window.shows(TRIPLE)
    window.click("b2")
    window.shows_marks(c3="cyan")


def test_a_step_that_crowns_and_a_win(start):
    window = start(board="Mc7 mh6 Mg5 Mf4", variant="czech-federation")
    window.shows("Mc7 mh6 Mg5 Mf4")
    window.enter("c7 d8")
    window.shows("Dd8 mh6 Mg5 Mf4")
    window.wait_for_line(">first result 1-0 {White wins: Black is blocked")


def test_a_crowning_in_mid_capture(start):
    window = start(board="Mb6 mc7 mf6 ma7")
    window.shows("Mb6 mc7 mf6 ma7")
    window.enter("b6 c7 f6 h4")
    window.shows("Dh4 mb6")


def test_the_engine_takes_three_from_a_person(start):
    window = start(board="Ma5 Md4 Mf2 Mh2 ma7")
    window.shows("Ma5 Md4 Mf2 Mh2 ma7")
    window.enter("a5 b6")
    window.shows("Mh2 dg1")
    window.enter("h2 g3")
    window.wait_for_line("<first move g1")


def test_a_typed_capture_that_would_leave_its_piece_is_taken_back(start):
    window = start("-mode", "EditGame", board=TRIPLE)
    window.shows(TRIPLE)
    window.type_move("b2d4")
    window.wait_for_line("<first tellusererror Illegal move: .*b2xc3-d4")
    window.click("h1")  # closes the message
    window.shows(TRIPLE)


def test_an_edited_position_with_black_to_move(start):
    window = start()
    window.shows(CZECH_START)
    window.press("ctrl+shift+e")
    window.type_move(fen_of(pieces("Mb2 Mh2 mc3"), "b"))
    window.shows("Mb2 Mh2 mc3")
    window.wait_for_line("<first pong 3")
    window.press("ctrl+b")
    window.shows("Mh2 da1")
    assert window.count("<first tell") == 0


def test_a_piece_that_may_not_move_brings_up_the_reason(start):
    window = start(board=TRIPLE)
    window.shows(TRIPLE)
    window.click("h2")
    window.wait_for_line("<first telluser Capturing is compulsory: b2xd4xf6xh8")
    window.shows_marks(c3="red")


def test_analysis_follows_a_triple_capture_back_and_forth(start):
    window = start("-mode", "Analysis", board=TRIPLE)
    window.wait_for_line(r"<first \d+ .* b2×d4×f6×h8=D a7-b6")
    window.move_aside("Engine output")
    window.shows(TRIPLE)
    window.enter("b2 c3 e5 f6")
    window.wait_for_line("<first move @@@@")
    window.enter("f6 g7 h8")
    window.wait_for_line(r"<first \d+ \S+ \d+ \d+ a7-b6")
    for key, board in [("Home", TRIPLE), ("End", "Dh8 Mh2 ma7")]:
        window.press("alt+" + key)
        window.shows(board)
    window.enter("a7 b6")
    window.shows(AFTER_TRIPLE)
    assert window.count("<first move") == 1
    assert window.count("<first (Illegal|Error|tell)") == 0, window.exchange()


@pytest.mark.parametrize(
    "flags, status, words",
    [
        (["--variant", "english"], 2, "choose czech, czech-federation or gothic"),
        (["--variant"], 2, "needs a name"),
        (["--colour"], 2, "no flag --colour"),
        (["-fen", "1m6/8/8/8/8/8/8/M7 b"], 2, "Paste Position"),
        ([], 1, "DISPLAY is not set"),
    ],
)
def test_the_script_says_what_is_wrong(flags, status, words):
    environment = {**os.environ, "DISPLAY": ""}
    done = subprocess.run([SCRIPT, *flags], env=environment, capture_output=True, text=True)
    assert (done.returncode, words in done.stderr) == (status, True), done.stderr
