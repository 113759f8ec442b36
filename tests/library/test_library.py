"""The Python package, as programs use it."""

import copy
import io
import os
import pickle
import random
import signal
import subprocess
import sys
import threading
import warnings

import pytest

import orloj as library
from orloj.paths import CHECKOUT
from support.docs import examples

NOTED = '[White "Žel"]\n1. c3-d4 {Bold} f6-g5 (1... b6-a5) 2. b2-c3 0-2\n\n'
ILLEGAL = "1. c3-d4 f6-e5 2. a3-b4 *\n\n"


@pytest.fixture(autouse=True)
def away_from_the_users_tables(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setenv("PYTHONPATH", str(CHECKOUT / "scripts"))
    monkeypatch.chdir(tmp_path)


def python(code):
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_the_documented_examples_run():
    bot, statistics, analysis = map(python, examples("python.md", "python"))
    assert bot.split()[0] in ("1-0", "0-1", "1/2-1/2")
    assert statistics.startswith(f"Greedy {bot.split()[0]} ")
    assert "\nNone\nwin {" in analysis and "'a3-b2' cannot be played: men " in analysis


def test_the_compiled_part_waits_until_it_is_used():
    code = "import sys, orloj.tournament.runner; print('orloj._native' in sys.modules)"
    assert python(code) == "False\n"


def perft(board, depth):
    if depth == 1:
        return len(board.legal_moves)
    total = 0
    for move in board.legal_moves:
        board.push(move)
        total += perft(board, depth - 1)
        assert board.pop() == move
    return total


@pytest.mark.parametrize("variant, depth", [("czech", 6), ("czech-federation", 6), ("gothic", 3)])
def test_it_has_the_programs_moves(orloj, variant, depth):
    said = subprocess.check_output([orloj, "perft", str(depth), "--variant", variant, "--json"])
    assert f'"nodes":{perft(library.Board(variant), depth)},'.encode() in said


def test_it_has_the_programs_version(orloj):
    said = subprocess.check_output([orloj, "--version"], text=True)
    assert said.split() == ["Orloj", library.__version__]


def test_bench_counts_the_programs_nodes(orloj):
    said = subprocess.check_output([orloj, "bench", "--json"], text=True)
    assert f'"nodes":{library.bench()[0]},' in said


def test_a_board_gives_the_reason_and_stays_as_it_was():
    board = library.Board(fen="W:Wc3,a1:Bd4,f6")
    with pytest.raises(library.IllegalMove, match="capturing is compulsory") as refusal:
        board.push("a1-b2")
    assert refusal.value.code != "failure" and board.moves == []
    move = board.push("c3xg7")
    assert (move, move.text, move.captures) == ("c3e5g7", "c3xe5xg7", ("d4", "f6"))
    assert (board.result(), board.reason()) == ("1-0", "no-moves")
    assert board.pieces() == {"a1": "w", "g7": "w"}
    for twin in copy.deepcopy(board), pickle.loads(pickle.dumps(board)), board.copy():
        assert twin == board and twin.pop().captures == move.captures and twin != board
    assert "<b>" not in board.svg(caption="<b>") and "polyline" in board._repr_svg_()


@pytest.mark.filterwarnings("ignore:.*no tag names the rule set")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1250"])
def test_games_keep_their_notes_and_a_faulty_one_is_named(tmp_path, encoding):
    (tmp_path / "in.pdn").write_text(NOTED + ILLEGAL + NOTED, encoding)
    with pytest.warns(UserWarning, match="game 2: move 2. a3-b4"):
        first, _ = library.read_games("in.pdn")
    assert (first.tags["White"], first.result, first.comments[0]) == ("Žel", "0-1", ["Bold"])
    first.tags["Event"] = 'A "B"'
    faulty = list(library.read_games(io.StringIO(ILLEGAL), keep_faulty=True))
    library.write_games("out.pdn", [first, *faulty])
    again, still_faulty = library.read_games("out.pdn", keep_faulty=True)
    assert (again.tags["Event"], again.moves) == ('A "B"', ["c3d4", "f6g5", "b2c3"])
    assert "(1... b6-a5)" in again.pdn() and "compulsory" in still_faulty.error


def test_tables_are_probed_and_a_proof_is_checked(orloj, tmp_path):
    subprocess.run([orloj, "tablebase", "build", "--pieces", "3"], check=True, capture_output=True)
    engine = library.Engine()
    found = engine.probe(library.Board(fen="W:Wg1,a3:Ba5"))
    assert (found.value, found.outcome, next(iter(found.moves.values()))) == ("win",) * 3
    assert found.dtm > 0 and engine.probe(library.Board()) is None
    solution = engine.solve(library.Board(fen="W:Wc3,e3:Bd6,f6"), proof=True)
    (tmp_path / "p").write_bytes(solution.proof)
    assert solution.proved in subprocess.check_output([orloj, "proof", "verify", "p"], text=True)
    assert engine.solve(library.Board(), nodes=100).value is None


@pytest.mark.parametrize("work", ["analyse", "solve"])
def test_other_threads_run_and_ctrl_c_stops_it(work):
    engine, board = library.Engine(), library.Board()
    threading.Timer(0.1, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        getattr(engine, work)(board, movetime=30_000)
    assert engine.analyse(board, depth=2).best_move in board.legal_moves


def test_ctrl_c_at_any_moment_leaves_the_engine_free():
    assert python("""if True:
        import orloj, signal
        engine, board, kept = orloj.Engine(), orloj.Board(), []
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        while len(kept) < 500:
            try:
                signal.setitimer(signal.ITIMER_REAL, 0.0002)
                while True:
                    engine.probe(board)
            except KeyboardInterrupt as interrupt:
                kept.append(interrupt)
        print(engine.probe(board))
    """) == "None\n"


def test_a_guessed_rule_set_is_named_and_a_game_can_be_pickled():
    with pytest.warns(UserWarning, match="read as czech-federation") as told:
        game, _ = library.read_games(io.StringIO(NOTED + NOTED))
    assert len(told) == 1
    game.moves.pop()
    twin = pickle.loads(pickle.dumps(game))
    assert (twin.pdn(), twin.tags, twin.board()) == (game.pdn(), game.tags, game.board(3))
    assert library.Game(library.Board(), {"result": "1-0"}).result == "1-0"


@pytest.mark.parametrize("call, reason", [
    (lambda: library.read_games(io.BytesIO(b"\xff"), encoding="ascii"), "cannot read the text"),
    (lambda: library.read_games(io.BytesIO(b"*"), encoding="x"), "unknown encoding"),
    (lambda: library.Game(library.Board(), {"White": "\udcff"}).pdn(), "White holds"),
    (lambda: library.write_games("", []), "names no file"),
    (lambda: library.Engine(options={"MultiPV": 3}), "give multipv"),
])
def test_a_refusal_names_its_cause(call, reason):
    with pytest.raises(library.BadInput, match=reason):
        call()


def test_python_can_end_while_a_thread_searches():
    python("""if True:
        import orloj, threading, time
        work = lambda: orloj.Engine().analyse(orloj.Board(), movetime=10**9)
        threading.Thread(target=work, daemon=True).start()
        time.sleep(0.3)
    """)


def test_no_argument_brings_the_interpreter_down():
    board, engine = library.Board(), library.Engine(hash=1)
    game = library.Game(board)
    odd = [None, -1, 0, 2**70, 1.5, "", "\0", "\ud800", "x" * 10**6, b"\xff", [None], {1: 2}, board,
           library.Board.__new__(library.Board), library.Board(fen="W:W:BKa1"), object]
    calls = [
        library.Board, lambda it: library.Board(fen=it), board.push, game.board, library.Game,
        lambda it: library.Game(board, {it: it}).pdn(), lambda it: list(library.read_games(it)),
        lambda it: library.write_games(io.StringIO(), it), lambda it: board.svg(caption=it),
        lambda it: board.svg(arrows=it), engine.probe, engine.book, engine.set,
        lambda it: engine.analyse(it, depth=1), lambda it: engine.play(it, depth=1),
        lambda it: engine.solve(it, nodes=9), lambda it: engine.solve(board, nodes=9, hash=it),
        lambda it: engine.analyse(board, depth=1, nodes=it), lambda it: engine.set("BookFile", it),
        lambda it: engine.analyse(board, depth=1, multipv=it), lambda it: library.Engine(hash=it),
        lambda it: library.Engine(threads=it), lambda it: library.Engine(tablebases=it),
    ]
    refused = 0
    trials = [(call, value) for call in calls for value in odd]
    random.Random(1).shuffle(trials)
    with warnings.catch_warnings(action="ignore"):
        for call, value in trials:
            try:
                call(value)
            except (TypeError, ValueError, OSError, AttributeError):
                refused += 1
    assert refused > len(calls) * len(odd) / 2 and board == library.Board()
