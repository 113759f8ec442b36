"""What users stored with a release opens whole. A fixture is never changed or made again."""

import json
import os
import shutil
import subprocess

import pytest
from interface import FIXTURES, SCRIPTS, output_of

from orloj.training.run_folder import Generation
from orloj.training.samples import read_samples


def answers(orloj, *words):
    return [json.loads(line) for line in output_of(orloj, orloj, *words, "--json").splitlines()]


@pytest.mark.parametrize("version, scores", [(1, [44, -243]), (2, [-1, -94])])
def test_a_network_gives_the_same_scores(orloj, version, scores):
    lines = [
        "setoption name UCI_Variant value gothic",
        f"setoption name EvalFile value {FIXTURES / f'version-{version}.net'}",
        "eval",
        "position fen B:Wa2,c3,Kh4:Bd7,e7\neval",
    ]
    output = output_of(orloj, orloj, given="\n".join(lines))
    assert [int(line.split(" cp ")[1].split()[0]) for line in output.splitlines()] == scores


@pytest.mark.parametrize("variant, tables", [("czech", 9), ("gothic", 3)])
def test_tables_are_sound(orloj, variant, tables):
    (found,) = answers(
        orloj, "tablebase", "verify", "--variant", variant, "--path", FIXTURES / "tables"
    )
    assert (found["ok"], found["sound"]) == (True, tables)


@pytest.mark.parametrize("variant, tables", [("czech-federation", 9), ("gothic", 3)])
def test_tables_of_version_2_are_sound(orloj, variant, tables):
    """The Czech ones were built under a limit of 5 plies, so that they hold cursed wins."""
    where = ("--variant", variant, "--path", FIXTURES / "tables-2")
    for sample in (), ("--sample", "300"):
        (found,) = answers(orloj, "tablebase", "verify", *where, *sample)
        assert (found["ok"], found["sound"]) == (True, tables)
    cursed = sum(counts["cursed_wins"] for counts in answers(orloj, "tablebase", "stats", *where))
    assert (cursed > 0) == (variant != "gothic")


def test_a_proof_holds_and_a_checkpoint_is_taken_up(orloj, tmp_path):
    tables = ("--option", f"TablebasePath={FIXTURES / 'tables'}")
    (found,) = answers(orloj, "proof", "verify", FIXTURES / "version-1.proof", *tables)
    assert (found["ok"], found["value"]) == (True, "draw")
    solve = ("solve", "--fen", found["fen"], "--threads", "1", *tables)
    work = shutil.copy(FIXTURES / "version-1.checkpoint", tmp_path)
    (fresh,), (resumed,) = answers(orloj, *solve), answers(orloj, *solve, "--checkpoint", work)
    assert resumed["value"] == "draw" and resumed["nodes"] < fresh["nodes"]


def test_a_book_holds_the_same_moves_and_can_grow(orloj, tmp_path):
    (found,) = answers(orloj, "book", "probe", FIXTURES / "version-1.book", "--moves", "c3d4")
    best = [(move["move"], move["score"]["cp"]) for move in found["moves"][:2]]
    assert best == [("f6e5", 1), ("d6e5", -4)]
    book = shutil.copy(FIXTURES / "version-1.book", tmp_path)
    (grown,) = answers(orloj, "book", "build", "--output", book, "--positions", "41", "--nodes=9")
    assert grown["added"] == 1


def test_samples_hold_the_same_positions():
    samples = read_samples(FIXTURES / "version-1.samples")
    assert (samples.games, samples.draws) == (2, 1)
    assert samples.records.tolist() == [
        (0b101, 1 << 63, 0, 120, 1, 0, 0),
        (1 << 18, 0b1010 << 56, 1 << 18, -35, 0, 12, 0),
        (1 << 9, 1 << 45, 1 << 45, -900, -1, 79, 0),
    ]


def test_samples_of_version_2_hold_the_same_game():
    records = read_samples(FIXTURES / "version-2.samples").records
    assert records[0].tolist() == (4497937, 11691661584060383232, 0, -102, -1, 0, 1)
    assert (len(records), records["plies_to_next"].sum()) == (152, 161)


def test_a_generation_of_training_is_known_as_done():
    generation = Generation(FIXTURES / "training", 1, "czech")
    assert generation.recipe().samples == 6_000_000
    assert generation.fit().samples == 6_010_170
    assert generation.verdict().score == "+353 =530 -317"
    assert generation.recipe().decay == 1


def test_a_generation_of_version_2_has_its_sequential_test():
    generation = Generation(FIXTURES / "training-2", 1, "gothic")
    assert (generation.recipe().decay, generation.recipe().match_elo) == (0.8, 10)
    assert generation.verdict().llr == pytest.approx(-0.1166, abs=1e-4)


def test_a_tuning_run_goes_on(orloj, tmp_path):
    run = shutil.copytree(FIXTURES / "tuning", tmp_path / "tuning")
    shutil.copy(FIXTURES / "tournament/engine", run)
    # A run goes on only with the engine that began it, which is also known by its name.
    renamed = tmp_path / "renamed"
    renamed.write_text(f"""#!/bin/sh\n'{orloj}' | sed -u '/^id name/s/[0-9.]*$/1.0.0/'\n""")
    renamed.chmod(0o755)
    flags = "--param Level=3+-1 --games 4 --nodes 100 --each cmd=./engine --out ."
    done = subprocess.run(
        [SCRIPTS / "tune", *flags.split()],
        cwd=run, env={**os.environ, "ORLOJ": renamed}, check=True, capture_output=True, text=True,
    )
    assert "after 2 games" in done.stdout
    stored = (FIXTURES / "tuning/pairs.jsonl").read_text().splitlines()
    assert (run / "pairs.jsonl").read_text().splitlines()[:-1] == stored


def test_a_tournament_goes_on(orloj, tmp_path):
    """Its engine is a script, whose checksum stays the same from one release to the next."""
    run = shutil.copytree(FIXTURES / "tournament", tmp_path / "tournament")
    flags = "--games 4 --depth 1 --maxmoves 10 --each cmd=./engine --engine name=A --engine name=B"
    subprocess.run(
        [SCRIPTS / "tournament", *flags.split(), "--out", run],
        cwd=run, env={**os.environ, "ORLOJ": orloj}, check=True, capture_output=True,
    )
    stored = (FIXTURES / "tournament/results.jsonl").read_text().splitlines()
    assert (run / "results.jsonl").read_text().splitlines()[:-2] == stored
    assert [game["error"] for game in answers(orloj, "check", run / "games.pdn")] == [None] * 4


@pytest.mark.parametrize("file, games", [
    ("annotated.pdn", [("czech-federation", 6)]),
    ("played.pdn", [("gothic", 2)]),
    ("tournament/games.pdn", [("czech", 30)] * 2),
])
def test_games_replay(orloj, file, games):
    found = answers(orloj, "check", FIXTURES / file)
    assert [(game["variant"], game["plies"]) for game in found] == games
    assert not any(game["error"] or game["warnings"] for game in found)


def test_a_saved_game_is_played_on(orloj):
    output = output_of(orloj, orloj, "play", "--pdn", FIXTURES / "played.pdn", given="quit\n")
    assert "level 3" in output and "Gothic" in output
