"""`orloj board` from outside, with no browser: what it serves, refuses and bounds."""

import contextlib
import http.client
import json
import os
import re
import signal
import socket
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

CASES = Path(__file__).parent.parent / "cases" / "moves.tsv"
MANY_ROUTES = "W:WKf3,Kd6,Kf6,Kf7:BKe1,Kc2,Kd2,Ke2,Kf2,Kg2,Kc3,Ke3,Kg3,Kc4,Kd4,Ke4,Kf4,Kg4,Ke5,Kg5"
LONG_SEARCH = {"variant": "gothic", "movetime": 600_000}


class Server:
    def __init__(self, process):
        self.process = process
        self.port = int(re.search(r"http://127\.0\.0\.1:(\d+)/", process.stdout.readline())[1])

    def send(self, method, path, body=None, headers=None):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        data = json.dumps(body) if isinstance(body, dict) else body
        connection.request(method, path, data, headers or {})
        return connection.getresponse()

    def ask(self, path, body):
        """The last line of the answer."""
        return json.loads(self.send("POST", f"/api/{path}", body).read().splitlines()[-1])

    def start_search(self, tab):
        stream = self.send("POST", "/api/search", {"tab": tab, **LONG_SEARCH})
        assert json.loads(stream.readline())["lines"]
        return stream

    def threads(self):
        return len(os.listdir(f"/proc/{self.process.pid}/task"))


@contextlib.contextmanager
def serving(orloj, *flags, threads=1, env=None):
    """The server must end cleanly, which it does not after a sanitizer's report."""
    command = [orloj, "board", "--threads", str(threads), *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env) as process:
        try:
            yield Server(process)
            process.terminate()
            assert process.wait(60) == 0
        finally:
            process.kill()


@pytest.fixture
def server(orloj):
    with serving(orloj, "--port", "0", "--no-browser") as started:
        yield started


def has_sanitizer_thread(orloj):
    return b"__tsan_init" in Path(orloj).read_bytes()


def wait_until(holds):
    deadline = time.monotonic() + 30
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_serves_the_page_and_nothing_else(server):
    page = server.send("GET", "/")
    assert b"<title>Orloj</title>" in page.read()
    assert "default-src 'self'" in page.headers["Content-Security-Policy"]
    assert server.send("GET", "/main.js").headers["Content-Type"].startswith("text/javascript")
    for path in ["/../CMakeLists.txt", "/%2e%2e/CMakeLists.txt", "/" + __file__, "/state.js"]:
        assert server.send("GET", path).status == 404
    assert server.send("GET", "/api/about").status == 405


def test_listens_on_loopback_alone(server):
    rows = [row.split() for row in Path("/proc/net/tcp").read_text().splitlines()]
    listening = [row[1] for row in rows if row[3] == "0A" and row[1].endswith(f"{server.port:04X}")]
    assert listening == [f"0100007F:{server.port:04X}"]


@pytest.mark.parametrize(
    "header, value, status",
    [
        ("Host", "localhost:{port}", 200),
        ("Origin", "http://127.0.0.1:{port}", 200),
        ("Host", "elsewhere.invalid:{port}", 403),
        ("Host", "127.0.0.1:{port}.invalid", 403),
        ("Host", "127.0.0.1", 403),
        ("Origin", "http://elsewhere.invalid", 403),
        ("Origin", "http://127.0.0.1:1", 403),
        ("Origin", "null", 403),
    ],
)
def test_turns_away_a_foreign_host_or_origin(server, header, value, status):
    headers = {header: value.format(port=server.port)}
    assert server.send("POST", "/api/about", headers=headers).status == status
    assert server.send("GET", "/", headers=headers).status == status


@pytest.mark.parametrize(
    "fields, cause",
    [
        ({"EvalFile": "network"}, 'there is no field "EvalFile"'),
        ({"movetime": 600_001}, "movetime"),
        ({"lines": 6}, "lines"),
        ({"level": "high"}, "level"),
        ({"moves": ["c3c4"]}, "light square"),
        ({"moves": ["c3d4"] * 5001}, "at most 5,000 moves"),
        ({"moves": [[[[[[[[[[1]]]]]]]]]]}, "too deep"),
        ({"fen": "W:Wa1,a1:Bh8"}, "a1 is used twice"),
    ],
)
def test_refuses_a_wrong_search_with_its_cause(server, fields, cause):
    assert cause in server.ask("search", {"tab": "a", "variant": "czech", **fields})["error"]


def test_bounds_the_size_of_a_request(server):
    too_long = {"Content-Length": str(9 << 20)}
    assert server.send("POST", "/api/pdn/list", headers=too_long).status == 413
    assert server.send("POST", "/api/pdn/list", iter([b" " * (1 << 20)] * 8 + [b" "])).status == 413
    assert server.send("GET", "/", headers={"Cookie": "x" * 40_000}).status == 431
    endless_chunk_header = b"1;" + b"x" * 100_000
    chunked = {"Transfer-Encoding": "chunked"}
    assert "header limit" in json.load(
        server.send("POST", "/api/about", endless_chunk_header, chunked)
    )["error"]


def test_bounds_the_connections(server):
    with contextlib.ExitStack() as idle:
        for _ in range(48):
            idle.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        with socket.create_connection(("127.0.0.1", server.port)) as one_more:
            assert one_more.recv(100).startswith(b"HTTP/1.1 503")
    wait_until(lambda: server.threads() <= 2)
    assert server.send("GET", "/").status == 200


def test_searches_are_bounded_and_end_with_their_connections(server):
    streams = [server.start_search(tab) for tab in "abcd"]
    brief = {"tab": "e", "variant": "czech", "movetime": 1}
    assert "at most 4 searches" in server.ask("search", brief)["error"]
    for stream in streams:
        stream.close()
    # A sanitizer has a thread of its own.
    wait_until(lambda: server.threads() <= 2)
    assert server.ask("search", brief)["done"]


def test_one_tab_does_not_stop_another(server):
    stream = server.start_search("a")
    other = server.ask("search", {"tab": "b", "variant": "czech", "level": 1, "lines": 2})
    assert len(other["lines"]) == 2
    assert "busy" in server.ask("search", {"tab": "a", "variant": "czech"})["error"]
    stream.close()


def test_tabs_search_with_helper_threads_and_abandon_their_streams_all_at_once(orloj):
    def abandon(route, request):
        """The first line, once the tab's engine has come free."""
        with server.send("POST", f"/api/{route}", request) as stream:
            line = json.loads(stream.readline())
        return abandon(route, request) if "busy" in line.get("error", "") else line

    def use_tab(tab):
        assert abandon("search", {"tab": tab, **LONG_SEARCH})["lines"]
        assert server.ask("position", {"variant": "gothic"})["routes"]
        assert "share" in abandon("review", {"tab": tab, "variant": "czech", "moves": ["c3d4"]})
        assert abandon("search", {"tab": tab, "variant": "czech"})["lines"]

    with serving(orloj, "--port", "0", "--no-browser", "--hash", "1", threads=2) as server:
        with server.start_search("a"):
            # The listener, the connection and the search have one each.
            wait_until(lambda: server.threads() >= 4 + has_sanitizer_thread(orloj))
        with ThreadPoolExecutor(4) as tabs:
            list(tabs.map(use_tab, "abcd"))


def test_a_client_may_wait_for_leave_to_send_its_body(server):
    with socket.create_connection(("127.0.0.1", server.port)) as client, client.makefile() as reply:
        head = f"Host: localhost:{server.port}\r\nExpect: 100-continue\r\nContent-Length: 2"
        client.sendall(f"POST /api/about HTTP/1.1\r\n{head}\r\n\r\n".encode())
        assert reply.readline() == "HTTP/1.1 100 Continue\n"
        client.sendall(b"{}")
        assert reply.read().startswith("\nHTTP/1.1 200 OK\n")


def test_ctrl_c_ends_it_in_mid_search(server):
    with server.start_search("a"):
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(30) == 0


def processor_time(server):
    fields = Path(f"/proc/{server.process.pid}/stat").read_text().split()
    return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")


def start_endless_reading(server, route):
    """Of a file that takes minutes: each game's move is sought among all the routes."""
    text = f'[Variant "gothic"] [FEN "{MANY_ROUTES}"] 1. f3xf3 *\n' * 30_000
    used = processor_time(server)
    connection = http.client.HTTPConnection("127.0.0.1", server.port)
    connection.request("POST", f"/api/{route}", text)
    wait_until(lambda: processor_time(server) > used + 0.2)
    return contextlib.closing(connection)


@pytest.mark.parametrize("route", ["pdn/list", "pdn/read?game=30000"])
def test_reading_a_file_ends_with_its_connection_and_at_ctrl_c(server, route):
    with start_endless_reading(server, route):
        assert server.threads() > 1
    wait_until(lambda: server.threads() <= 1 + has_sanitizer_thread(server.process.args[0]))
    with start_endless_reading(server, route):
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(30) == 0


def test_every_engine_finds_tables_that_are_built_meanwhile(orloj, tmp_path):
    def findings():
        search = {"variant": "czech", "fen": "W:WKa1,Kc1:BKh4", "movetime": 10}
        reports = [server.ask("search", {"tab": tab, **search}) for tab in "abcde"]
        return {(report["tablebases"], report["lines"][0]["exact"]) for report in reports}

    flags = ["--port", "0", "--no-browser", "--hash", "1", "--option", f"TablebasePath={tmp_path}"]
    with serving(orloj, *flags) as server:
        assert findings() == {(0, False)}
        build = [orloj, "tablebase", "build", "--pieces", "3", "--path", tmp_path]
        subprocess.run(build, check=True, capture_output=True)
        assert findings() == {(3, True)}


def test_a_busy_port_gets_a_clear_message(orloj, server):
    command = [orloj, "board", "--no-browser", "--port", str(server.port)]
    second = subprocess.run(command, capture_output=True, text=True, timeout=30)
    assert (second.returncode, second.stdout) == (1, "")
    assert f"port {server.port} is in use" in second.stderr and "--port" in second.stderr


def test_opens_the_browser(orloj, tmp_path):
    browser, seen = tmp_path / "browser", tmp_path / "seen"
    browser.write_text(f'#!/bin/sh\necho "$1" > "{seen}.part" && mv "{seen}.part" "{seen}"\n')
    browser.chmod(0o700)
    with serving(orloj, "--port", "0", env={**os.environ, "BROWSER": str(browser)}) as started:
        wait_until(seen.exists)
        assert seen.read_text() == f"http://127.0.0.1:{started.port}/\n"


def test_lists_every_route_of_the_rule_cases(server):
    for row in CASES.read_text().splitlines()[1:]:
        variant, fen, _, moves, route_count, routes = row.split("\t")
        listed = server.ask("position", {"variant": variant, "fen": fen})["routes"]
        assert len(listed) == int(route_count)
        assert len({route["move"] for route in listed}) == int(moves)
        assert {route["route"] for route in listed} >= set(routes.split())


def test_a_sample_of_very_many_routes_shows_each_next_square_and_each_end(server):
    def choices(routes, along):
        going = [route for route in routes if route["route"].startswith(along)]
        moves_by_end = {}
        for route in going:
            moves_by_end.setdefault(route["route"][-2:], set()).add(route["move"])
        next_squares = {route["route"][len(along):][:2] for route in going}
        return next_squares, {end: min(13, len(moves)) for end, moves in moves_by_end.items()}

    fen = "W:WKe3:Bb2,d2,e2,f2,b3,d3,b4,c4,d4,e4,f4,d5,f5,d6,e6,f6"
    position = {"variant": "gothic", "fen": fen}
    every = server.ask("position", position)["routes"]
    longest = max((route["route"] for route in every), key=len)
    for along in (longest[:size] for size in range(0, len(longest), 2)):
        answer = server.ask("position", {**position, "along": along})
        assert answer["sampled"] and len(answer["routes"]) < len(every) / 2
        assert choices(answer["routes"], along) == choices(every, along)
    assert "sampled" not in server.ask("position", {"variant": "gothic", "along": ""})
    assert "not a square" in server.ask("position", {**position, "along": "e3?"})["error"]


def test_scores_are_from_whites_side(server):
    search = {"tab": "a", "variant": "czech", "fen": "B:Wd4:Be5", "movetime": 100}
    best = server.ask("search", search)["lines"][0]
    assert (best["mate"], best["wdl"], best["steps"][0]["takes"]) == (-1, [0, 0, 1000], "d4")


def test_a_game_comes_back_as_it_went_in(server):
    text = (
        '% Title\n[White "Žižkov \\"A\\""]\n[Result "1-0"]\n[Variant "czech"]\n'
        '[FEN "W:Wc3:Bb6,f6"]\n\n'
        "{Start} 7. c3-d4?! $14 {One} ({Or} 7. c3-b4 b6-a5 (7... f6-g5 {Two}))\n7... f6-g5 *\n\n"
    )
    game = server.ask("pdn/read?game=1", text.encode("utf-16"))
    fields = {name: game[name] for name in ["variant", "tags", "result", "nodes"]}
    fields["fen"] = game["nodes"][0]["fen"]
    assert server.ask("pdn/write", fields)["pdn"] == text


def lines_of(nodes):
    """Each node, as the moves that lead to it."""
    lines = [""]
    for node in nodes[1:]:
        lines.append(f"{lines[node['parent']]} {node['text']}".strip())
    return sorted(lines[1:])


@pytest.mark.parametrize(
    "variation, lines",
    [
        ("1... --", ["--"]),
        ("1... -- 2. d4-c5 (2. a3-b4)", ["--", "-- a3-b4", "-- d4-c5"]),
        ("1... b6-a5 2. -- a7-b6", ["b6-a5", "b6-a5 --", "b6-a5 -- a7-b6"]),
        ('/FEN "B:Wa1:Bh8"/ 1... h8-g7', ["FEN", "FEN h8-g7"]),
    ],
)
def test_a_variation_may_hold_null_moves_and_set_ups(server, variation, lines):
    text = f"1. c3-d4 f6-g5 ({variation}) *"
    for _ in "read", "saved":
        nodes = server.ask("pdn/read?game=1", text)["nodes"]
        assert lines_of(nodes) == sorted(["c3-d4", *(f"c3-d4 {it}" for it in ["f6-g5", *lines])])
        text = server.ask("pdn/write", {"variant": "czech", "nodes": nodes})["pdn"]


def test_every_file_as_people_type_it_opens_and_is_saved_whole(server):
    files = list((CASES.parent / "pdn").glob("*.pdn"))
    assert files
    for file in files:
        game = server.ask("pdn/read?game=1", file.read_bytes())
        fields = {name: game[name] for name in ["variant", "tags", "result", "nodes", "plies"]}
        text = server.ask("pdn/write", {**fields, "fen": game["nodes"][0]["fen"]})["pdn"]
        again = server.ask("pdn/read?game=1", text.encode())
        assert lines_of(again["nodes"]) == lines_of(game["nodes"]), file.name
        assert (again["result"], again["plies"]) == (game["result"], game["plies"]), file.name


@pytest.mark.parametrize("result, is_kept", [("0-1", True), ("1-0", False)])
def test_a_remark_on_the_result_goes_with_the_result(server, result, is_kept):
    tags = server.ask("pdn/read?game=1", '[Result "0-1 (time)"] 1. c3-d4 *')["tags"]
    saved = server.ask("pdn/write", {"variant": "czech", "tags": tags, "result": result})["pdn"]
    assert (f'[Result "{result}"]' in saved, "(time)" in saved) == (True, is_kept)


@pytest.mark.parametrize(
    "plies, moves",
    [(None, "1. c3-d4 f6-g5 *"), (1, "1. c3-d4 (1. c3-d4 f6-g5) *"), (0, "(1. c3-d4 f6-g5) *")],
)
def test_moves_beyond_the_games_end_are_saved_as_a_variation(server, plies, moves):
    nodes = [{}, {"route": "c3d4"}, {"route": "f6g5"}]
    game = {"variant": "czech", "tags": [["PlyCount", "9"]], "result": "1-0", "nodes": nodes}
    text = server.ask("pdn/write", game if plies is None else {**game, "plies": plies})["pdn"]
    assert text.split("\n\n")[1] == moves and '[Result "1-0"]' in text
    assert f'[PlyCount "{2 if plies is None else plies}"]' in text


@pytest.mark.parametrize(
    "score, verdict",
    [("+0.23", {"cp": 23}), ("-1.5", {"cp": -150}), ("#3", {"mate": 3}), ("#-3", {"mate": -3}),
     ("high", None)],
)
def test_a_score_in_a_comment_is_read_from_whites_side(server, score, verdict):
    text = f"1. c3-d4 {{[%eval {score}]}} f6-g5 {{Said [%eval {score}]}} *"
    for node in server.ask("pdn/read?game=1", text)["nodes"][1:]:
        found = node.get("verdict")
        assert (found and {name: found[name] for name in found.keys() - {"wdl"}}) == verdict


@pytest.mark.parametrize(
    "text, cause",
    [
        (b"", "holds no game"),
        (b"\x7fELF\x02\x01\x00\x00\x00\x00", "binary"),
        (b'[GameType "20"]\n1. 32-28 *', "International"),
        (b'1. c3-d4 /FEN "B:Wa1:Bh8"/ 1... h8-g7 *', "set-up command"),
    ],
)
def test_names_what_is_no_game_of_ours(server, text, cause):
    assert cause in server.ask("pdn/read?game=1", text)["error"]


@pytest.mark.parametrize("limit, is_drawn", [(80, True), (0, False)])
def test_reviews_and_saves_by_its_own_no_progress_limit(orloj, limit, is_drawn):
    start = {"variant": "czech", "fen": "W:WKa1,Kc1,Ke1,Kg1,Kh2:BKa7:H79"}
    with serving(orloj, "--port", "0", "--no-browser", "--option", f"DrawPlies={limit}") as server:
        review = server.ask("review", {**start, "tab": "a", "moves": ["a1b2"]})
        saved = server.ask("pdn/write", {**start, "nodes": [{}, {"route": "a1b2"}]})
    assert (review["moves"][0]["eval"] == "0.00") == is_drawn
    assert ("1/2-1/2" in saved["pdn"]) == is_drawn
