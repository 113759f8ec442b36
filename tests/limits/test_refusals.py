"""Input past each limit that the docs state gets its refusal, in little memory and time."""

import contextlib
import http.client
import json
import re
import socket
import subprocess
import time

import pytest
from capped import CAPS, KINGS, KINGS_IN_XBOARD, MB, long_game, long_position, run_capped, shuffle

NEXT_GAME = '\n\n[Event "next"]\n\n1. c3-d4 *\n'


def cases(*pairs):
    """Each input is made only when its test runs."""
    return pytest.mark.parametrize("make, cause", pairs, ids=[cause for _, cause in pairs])


def option(name, value):
    return lambda: f"setoption name {name} value {value}"


@cases(
    (lambda: "position " + "x" * (40 * MB), "longer than 4 MB"),
    (lambda: long_position(200_001), "at most 200,000 plies"),
    (lambda: f"position fen {KINGS}:H1000001", "from 0 to 1000000"),
    (lambda: "go perft 65", "from 0 to 64"),
    (lambda: "go infinite\n" + f"debug {'x' * MB}\n" * 40, "over 16 MB of commands"),
    (option("Hash", 1048576), "not enough memory for a Hash"),
    (option("Hash", 1048577), "from 1 to 1048576"),
    (option("Threads", 1025), "from 1 to 1024"),
    (option("MultiPV", 4097), "from 1 to 4096"),
    (option("DrawPlies", 10001), "from 0 to 10000"),
    (option("Move Overhead", 10001), "from 0 to 10000"),
    (option("Contempt", 101), "from -100 to 100"),
    (option("Level", 11), "from 1 to 10"),
    (option("EvalFile", "/dev/zero"), "it is not a file"),
)
def test_a_host_is_refused_and_the_engine_plays_on(orloj, make, cause):
    status, output = run_capped(orloj, text=make() + "\nposition startpos\ngo depth 1\n")
    assert re.search(f"^info string error: .*{cause}", output, re.M)
    assert status == 0 and re.match(r"bestmove \w\d\w\d", output.splitlines()[-1])


def test_more_threads_than_fit_still_give_a_move(orloj):
    status, output = run_capped(orloj, text="setoption name Threads value 1024\ngo depth 10\n")
    assert status == 0 and re.match(r"bestmove \w\d\w\d", output.splitlines()[-1])


def test_too_deep_a_search_is_taken_as_the_deepest(orloj):
    text = f"setoption name DrawPlies value 2\nposition fen {KINGS}\ngo depth 9999999999\n"
    status, output = run_capped(orloj, text=text)
    assert status == 0 and max(map(int, re.findall(r"^info depth (\d+)", output, re.M))) == 120


@cases(
    (lambda: "usermove " + "x" * (40 * MB), "longer than 4 MB"),
    (lambda: KINGS_IN_XBOARD + "\n".join(shuffle(200_001)), "the game is too long"),
)
def test_xboard_is_refused_and_answered_after(orloj, make, cause):
    status, output = run_capped(orloj, text=f"xboard\n{make()}\nping 1\n")
    assert status == 0 and cause in output and output.endswith("pong 1\n")


@cases(
    (lambda: "1. c3-d4 " + "x" * (40 * MB), "longer than 4 MB"),
    (lambda: "1. c3-d4 {" + ("x" * 1023 + "\n") * 20_000 + "} *", "at most 1 MB"),
    (lambda: f'[Event "{"x" * 65_537}"] 1. c3-d4 *', "a tag, word or title may hold at most 64 KB"),
    (lambda: "1. c3-d4 " + "y" * 65_537, "at most 64 KB"),
    (lambda: "1. c3-d4 " + "(" * MB, "at most 250 deep"),
    (lambda: "".join(f'[T{n} "x"]\n' for n in range(20_000)) + "1. c3-d4 *", "at most 1,000 tags"),
    (lambda: long_game(200_001), "at most 200,000 plies"),
    (lambda: "1. c3-d4 " + "$1\n" * 1_000_001, "at most 1,000,000 moves and remarks"),
    (lambda: "1. c3-d4 " + f"{{{'x' * (MB - 1)}}}\n" * 66, "or 64 MB"),
)
def test_a_game_is_refused_and_the_next_is_read(orloj, make, cause):
    text = make() + NEXT_GAME
    status, output = run_capped(orloj, "check", "--variant", "czech", "--json", "-", text=text)
    refused, sound = map(json.loads, output.splitlines())
    assert status == 1 and cause in refused["error"]
    assert (sound["error"], sound["plies"]) == (None, 1)


@pytest.mark.parametrize(
    "words, status, cause",
    [
        ("perft 65", 2, "64"),
        ("play --level 11", 2, "from 1 to 10"),
        ("analyse --threads 1025", 2, "from 1 to 1024"),
        ("analyse --hash 1048576", 1, "not enough memory"),
        ("check /dev/zero", 1, "binary data"),
        ("analyse --positions /dev/zero", 1, "binary data"),
        ("tablebase build --pieces 9 --path {folder}", 2, "from 2 to 8"),
        ("tablebase build --pieces 8 --variant gothic --path {folder}", 1, "memory"),
    ],
)
def test_a_command_is_refused(orloj, tmp_path, words, status, cause):
    ended, output = run_capped(orloj, *(word.format(folder=tmp_path) for word in words.split()))
    assert ended == status and cause in output


@contextlib.contextmanager
def capped_board(orloj, *caps):
    command = [*CAPS[:-1], *caps, "--", orloj, "board", "--no-browser", "--port", "0"]
    command += ["--threads", "1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield int(re.search(r"127\.0\.0\.1:(\d+)", process.stdout.readline())[1])
        finally:
            process.kill()


def post(port, path, body):
    with contextlib.closing(http.client.HTTPConnection("127.0.0.1", port, timeout=300)) as link:
        link.request("POST", f"/api/{path}", body if isinstance(body, str) else json.dumps(body))
        return json.loads(link.getresponse().read())


def game_of(plies, **more):
    return {"variant": "czech", "fen": KINGS, "moves": shuffle(plies), **more}


@cases(
    (lambda: ("pdn/list", "x" * (8 * MB + 1)), "8 MB"),
    (lambda: ("pdn/list", "1. c3-d4 *\n" * 30_001), "at most 30,000 games"),
    (lambda: ("pdn/read?game=1", long_game(5001)), "5,000"),
    (lambda: ("position", game_of(5001)), "at most 5,000 moves"),
    (lambda: ("review", game_of(1001, tab="a")), "at most 500 moves each"),
    (lambda: ("search", game_of(0, tab="a", lines=6)), "from 1 to 5"),
    (lambda: ("search", game_of(0, tab="a", movetime=600_001)), "from 1 to 600000"),
    (lambda: ("position", "[" * (7 * MB)), "nests them too deep"),
    (lambda: ("position", '{"moves":[' + "0," * (3 * MB) + "0]}"), "too many values"),
)
def test_the_board_refuses_and_serves_on(orloj, make, cause):
    with capped_board(orloj) as port:
        assert cause in post(port, *make())["error"]
        assert post(port, "position", game_of(4))["routes"]


@pytest.mark.parametrize("cap", [f"--stack={16 * MB}", "--nofile=60"])
def test_the_board_outlives_a_want_of_threads_or_descriptors(orloj, cap):
    with capped_board(orloj, cap) as port:
        with contextlib.ExitStack() as idle:
            for _ in range(45):
                idle.enter_context(socket.create_connection(("127.0.0.1", port)))
            time.sleep(0.3)
        for _ in range(100):
            with contextlib.suppress(ConnectionResetError, BrokenPipeError):
                if "routes" in post(port, "position", game_of(4)):
                    return
            time.sleep(0.1)
        pytest.fail("it is still busy")
