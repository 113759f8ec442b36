"""scripts/train end to end, on a tiny scale."""

import json
import os
import shutil
import signal
import subprocess

import numpy
import pytest

from orloj.paths import CHECKOUT
from orloj.training import loop, steps
from orloj.training.features import Board
from orloj.training.network_file import encode_network, read_model
from orloj.training.recipe import Recipe
from orloj.training.run_folder import Fit, Generation, Verdict
from orloj.training.samples import read_folders

TINY = [
    "--start",
    "none",
    "--samples",
    "20000",
    "--nodes",
    "20",
    "--epochs",
    "6",
    "--match-games",
    "4",
    "--match-nodes",
    "100",
    "--generations",
    "1",
    "--threads",
    "1",
]


def command(out, *flags):
    return [CHECKOUT / "scripts/train", "--out", out, *TINY, *flags]


def train(orloj, out, *flags):
    return subprocess.run(
        command(out, *flags), env={**os.environ, "ORLOJ": orloj}, capture_output=True, text=True
    )


def fen_of(record):
    def side(pieces):
        return ",".join(
            f"{'K' * (int(record['kings']) >> at & 1)}{'abcdefgh'[at % 8]}{at // 8 + 1}"
            for at in range(64)
            if int(pieces) >> at & 1
        )

    return f"W:W{side(record['own'])}:B{side(record['enemy'])}"


def engine_scores(orloj, variant, network, records):
    lines = [
        f"setoption name UCI_Variant value {variant}",
        f"setoption name EvalFile value {network}",
    ]
    lines += [f"position fen {fen_of(record)}\neval" for record in records]
    output = subprocess.run([orloj], input="\n".join(lines), capture_output=True, text=True).stdout
    return [int(line.split(" cp ")[1].split()[0]) for line in output.splitlines()]


def test_a_generation_survives_a_kill_and_is_not_run_twice(orloj, tmp_path):
    with subprocess.Popen(
        command(tmp_path), env={**os.environ, "ORLOJ": orloj}, stdout=subprocess.PIPE, text=True
    ) as process:
        assert any("training" in line for line in process.stdout)
        process.send_signal(signal.SIGKILL)
    generation = tmp_path / "generation-001"
    (samples,) = (generation / "samples").iterdir()
    written = samples.stat().st_mtime_ns

    resumed = train(orloj, tmp_path)
    assert resumed.returncode == 0, resumed.stderr
    assert samples.stat().st_mtime_ns == written
    assert len((generation / "match/results.jsonl").read_text().splitlines()) == 4
    assert (tmp_path / "progress.png").read_bytes().startswith(b"\x89PNG")
    verdict = json.loads((generation / "verdict.json").read_text())
    # Four games are too few for the sequential test, however they went.
    assert abs(verdict["llr"]) < 1 and not verdict["promoted"]
    assert not (tmp_path / "best.net").exists()

    refused = train(orloj, tmp_path, "--variant", "gothic")
    assert refused.returncode == 1 and "trains czech, not gothic" in refused.stderr


def test_a_pressing_run_makes_a_network_for_press_file_and_keeps_its_folder(orloj, tmp_path):
    done = train(orloj, tmp_path, "--press", "--samples", "6000", "--epochs", "1")
    assert done.returncode == 0, done.stderr
    assert "not promoted" in done.stdout
    analyse = [orloj, "analyse", "--depth", "3", "--style", "press", "--option"]
    network = tmp_path / "generation-001/network.net"
    assert subprocess.run([*analyse, f"PressFile={network}"], capture_output=True).returncode == 0
    assert subprocess.run([*analyse, f"EvalFile={network}"], capture_output=True).returncode != 0
    refused = train(orloj, tmp_path)
    assert refused.returncode == 1 and "trains pressing in czech, not czech" in refused.stderr
    refused = train(orloj, tmp_path, "--press", "--match-movetime", "20")
    assert refused.returncode == 1 and "does not go with --press" in refused.stderr


@pytest.mark.parametrize("variant, file", [
    ("czech", "engine/eval/networks/czech.net"),
    ("gothic", "tests/released/fixtures/version-1.net"),
    ("gothic", "tests/released/fixtures/version-2.net"),
])
def test_the_engine_scores_as_the_model_does(orloj, tmp_path, variant, file):
    subprocess.run(
        [
            orloj,
            "selfplay",
            "--variant",
            variant,
            "--out",
            tmp_path,
            "--nodes",
            "1",
            "--samples",
            "2000",
        ],
        check=True,
    )
    records = read_folders([tmp_path]).records[::20].copy()
    network = CHECKOUT / file
    model = read_model(network, Board.of(records))
    expected = 100 * model(model.board.inputs(records)).detach()
    assert engine_scores(orloj, variant, network, records) == pytest.approx(
        expected.tolist(), abs=3, rel=0.005
    )
    widened = 100 * model.widened(512)(model.board.inputs(records)).detach()
    assert widened.tolist() == pytest.approx(expected.tolist(), abs=0.01)


def test_fewer_generations_than_are_done_keep_the_best_network(orloj, tmp_path):
    for number in (1, 2):
        generation = Generation(tmp_path, number, "czech")
        generation.record(Fit(5000, 0.5, 0.1, 0.1))
        generation.record(Verdict("+3 =0 -1", 190, 0, 400, promoted=True))
        generation.network.write_text(f"network {number}")
    loop.run(steps.Setup(orloj, "czech", "czech", 1, None), tmp_path, None, Recipe(), 1, 2)
    assert (tmp_path / "best.net").read_text() == "network 2"
    assert (tmp_path / "progress.png").exists()
    assert not (tmp_path / "generation-003").exists()


@pytest.mark.parametrize("is_better", [True, False])
def test_the_sequential_test_ends_the_match_and_decides(orloj, tmp_path, is_better):
    network = CHECKOUT / "engine/eval/networks/czech.net"
    model = read_model(network, Board(True))
    model.rescale(-1)
    suicidal = tmp_path / "suicidal.net"
    suicidal.write_bytes(encode_network(model, "czech", numpy.full((33, 2), 50.0)))
    new, best = (network, suicidal) if is_better else (suicidal, network)
    generation = Generation(tmp_path, 1, "czech")
    generation.folder.mkdir()
    shutil.copy(new, generation.network)
    recipe = Recipe(match_nodes=50, match_elo=100)
    verdict = steps.match(steps.Setup(orloj, "czech", "czech", 1, None), generation, recipe, best)
    assert verdict.promoted == is_better and abs(verdict.llr) > 2.9
    assert len((generation.match / "results.jsonl").read_text().splitlines()) < 100


def test_a_match_begins_again_under_a_rebuilt_engine(orloj, tmp_path, capsys):
    generation = Generation(tmp_path, 1, "czech")
    generation.folder.mkdir()
    shutil.copy(CHECKOUT / "engine/eval/networks/czech.net", generation.network)
    engine = tmp_path / "engine"
    setup = steps.Setup(str(engine), "czech", "czech", 1, None)
    for build in (1, 2):
        engine.write_text(f'#!/bin/sh\nexec "{orloj}" # build {build}\n')
        engine.chmod(0o755)
        steps.match(setup, generation, Recipe(match_games=2, match_nodes=10), None)
        assert ("begins again" in capsys.readouterr().out) == (build == 2)
    assert len((generation.match / "results.jsonl").read_text().splitlines()) == 2
