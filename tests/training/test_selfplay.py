"""orloj selfplay, and the sample files that it writes."""

import fcntl
import os
import signal
import subprocess
import zlib

import pytest

from orloj.errors import Refusal
from orloj.training.samples import read_folders, read_samples


def selfplay(orloj, out, *flags):
    given = {"--nodes": "1", "--samples": "3000", **dict(zip(flags[::2], flags[1::2]))}
    command = [orloj, "selfplay", "--out", out, *(word for pair in given.items() for word in pair)]
    return subprocess.run(command, capture_output=True, text=True)


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


@pytest.mark.parametrize("variant", ["czech", "gothic"])
def test_samples_are_sound_and_their_scores_foretell_results(orloj, tmp_path, variant):
    # Enough of them that one long game cannot sway the means below.
    flags = "--variant", variant, "--nodes", "100", "--samples", "20000"
    assert selfplay(orloj, tmp_path, *flags).returncode == 0
    samples = read_folders([tmp_path])
    records = samples.records
    assert len(records) >= 20000 and 0 < samples.draws < samples.games
    assert not (records["own"] & records["enemy"]).any()
    assert not (records["kings"] & ~(records["own"] | records["enemy"])).any()
    # The side to move is always seen as White, so none of its men is on the eighth rank.
    assert (records["own"] & ~records["kings"]).max() < 2**56
    assert records["result"][records["score"] > 200].mean() > 0.4
    assert records["result"][records["score"] < -200].mean() < -0.4


def test_sparring_records_the_pressing_side_alone_and_it_wins_most_games(orloj, tmp_path):
    flags = "--variant", "gothic", "--nodes", "3000", "--samples", "1500", "--sparring"
    subprocess.run([orloj, "selfplay", "--out", tmp_path, *flags], check=True)
    samples = read_folders([tmp_path])
    plies = samples.records["plies_to_next"]
    assert (plies % 2 == 0).all() and (plies == 0).sum() == samples.games
    assert (samples.records["result"][plies == 0] == 1).mean() > 0.5


def test_one_seed_gives_the_same_files_on_any_threads_and_after_damage(orloj, tmp_path):
    one, two = tmp_path / "one", tmp_path / "two"
    selfplay(orloj, one, "--samples", "21000", "--threads", "1")
    selfplay(orloj, two, "--samples", "21000", "--threads", "2")
    assert len(contents(one)) == 2 and contents(one) == contents(two)
    kept, torn = sorted(two.iterdir())
    written = kept.stat().st_mtime_ns
    torn.write_bytes(torn.read_bytes()[:-100])
    with pytest.raises(Refusal, match="truncated or damaged"):
        read_samples(torn)
    selfplay(orloj, two, "--samples", "21000")
    assert contents(one) == contents(two) and kept.stat().st_mtime_ns == written


@pytest.mark.parametrize("at", [44, 47, 56], ids=["count", "huge count", "body"])
def test_damage_under_a_sound_checksum_is_refused_and_played_again(orloj, tmp_path, at):
    selfplay(orloj, tmp_path)
    (file,) = tmp_path.iterdir()
    whole = file.read_bytes()
    data = whole[:at] + bytes([whole[at] ^ 127]) + whole[at + 1 : -4]
    file.write_bytes(data + zlib.crc32(data).to_bytes(4, "little"))
    with pytest.raises(Refusal, match="truncated or damaged"):
        read_samples(file)
    selfplay(orloj, tmp_path)
    assert file.read_bytes() == whole


def test_a_folder_of_another_rule_set_is_refused_and_kept(orloj, tmp_path):
    selfplay(orloj, tmp_path)
    before = contents(tmp_path)
    refused = selfplay(orloj, tmp_path, "--variant", "gothic")
    assert refused.returncode == 1 and "another rule set" in refused.stderr
    assert contents(tmp_path) == before


def test_a_folder_that_cannot_be_made_is_named(orloj, tmp_path):
    (tmp_path / "file").touch()
    refused = selfplay(orloj, tmp_path / "file" / "out")
    assert refused.returncode == 1 and f"cannot make the folder {tmp_path}" in refused.stderr


def test_a_folder_that_cannot_be_written_is_refused_before_the_work(orloj):
    command = [orloj, "selfplay", "--nodes", "1000000000", "--out", "/proc"]
    refused = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert refused.returncode == 1 and "cannot write /proc/1-" in refused.stderr


def test_a_part_that_a_killed_run_left_is_removed(orloj, tmp_path):
    for name in "1-000000.samples.77.part", "2-000000.samples.78.part":
        (tmp_path / name).touch()
    selfplay(orloj, tmp_path)
    assert [part.name for part in tmp_path.glob("*.part")] == ["2-000000.samples.78.part"]


def test_ctrl_c_ends_the_wait_for_another_run(orloj, tmp_path):
    folder = os.open(tmp_path, os.O_RDONLY)
    fcntl.flock(folder, fcntl.LOCK_EX)
    with subprocess.Popen(
        [orloj, "selfplay", "--out", tmp_path],
        stderr=subprocess.PIPE,
        # A test run in the background inherits an ignored signal.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as waiting:
        try:
            assert b"waiting" in waiting.stderr.readline()
            waiting.send_signal(signal.SIGINT)
            assert waiting.wait(60) == -signal.SIGINT
        finally:
            waiting.kill()
            os.close(folder)


def test_a_damaged_table_is_named_once(orloj, tmp_path):
    subprocess.run([orloj, "tablebase", "build", "--pieces", "2", "--path", tmp_path], check=True)
    for table in tmp_path.glob("*.wdl"):
        table.write_bytes(b"")
    flags = ["--samples", "40000", "--option", f"TablebasePath={tmp_path}"]
    faults = selfplay(orloj, tmp_path / "out", *flags).stderr.splitlines()
    assert faults and len(faults) == len(set(faults))


def test_a_won_ending_is_not_played_on_with_tables_that_lack_distances(orloj, tmp_path):
    build = ["tablebase", "build", "--pieces", "4", "--distances", "none", "--path", tmp_path]
    subprocess.run([orloj, *build], check=True)
    flags = ["--samples", "20000", "--option", f"TablebasePath={tmp_path}"]
    assert selfplay(orloj, tmp_path / "out", *flags).returncode == 0
    samples = read_folders([tmp_path / "out"])
    assert 0 < (abs(samples.records["score"]) == 20000).sum() < samples.games


def test_long_waits_are_recorded_and_each_sample_leads_to_the_next_of_its_game(orloj, tmp_path):
    selfplay(orloj, tmp_path, "--variant", "gothic", "--nodes", "100", "--samples", "20000")
    samples = read_folders([tmp_path])
    records = samples.records
    assert records["quiet_plies"].max() > 40
    plies = records["plies_to_next"][:-1].astype(int)
    assert 0 < (plies == 0).sum() < samples.games
    same_result = records["result"][:-1] == records["result"][1:] * (-1) ** plies
    assert same_result[plies > 0].all()
