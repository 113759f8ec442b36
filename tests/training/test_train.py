"""scripts/train end to end, on a tiny scale. It needs PyTorch, which CI installs."""

import json
import os
import signal
import subprocess

import pytest

from orloj.paths import CHECKOUT

torch = pytest.importorskip("torch")

from orloj.training.features import Board  # noqa: E402
from orloj.training.network_file import read_model  # noqa: E402
from orloj.training.samples import read_folders  # noqa: E402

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
    assert (tmp_path / "best.net").exists() == verdict["promoted"] == (verdict["elo"] > 0)

    refused = train(orloj, tmp_path, "--variant", "gothic")
    assert refused.returncode == 1 and "trains czech, not gothic" in refused.stderr


@pytest.mark.parametrize("variant", ["czech", "gothic"])
def test_the_engine_scores_as_the_model_does(orloj, tmp_path, variant):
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
    network = CHECKOUT / f"engine/eval/networks/{variant}.net"
    model = read_model(network, Board.of(records))
    expected = 100 * model(model.board.inputs(records)).detach()
    assert engine_scores(orloj, variant, network, records) == pytest.approx(
        expected.tolist(), abs=3
    )


def test_bad_flags_are_refused_with_their_cause(orloj, tmp_path):
    for flags, status, cause in [
        (["--width", "200"], 2, "128, 256, 512"),
        (["--blend", "2"], 2, "from 0 to 1"),
        (["--variant", "chess"], 1, "gothic"),
    ]:
        refused = train(orloj, tmp_path, *flags)
        assert refused.returncode == status and cause in refused.stderr
