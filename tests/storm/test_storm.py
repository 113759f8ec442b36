"""A storm of commands. $ORLOJ_STORM gives their number, and $ORLOJ_SEED another storm."""

import os
import re
from contextlib import closing
from pathlib import Path

from storm import Storm

COMMANDS = int(os.environ.get("ORLOJ_STORM", 2000))
SEED = int(os.environ.get("ORLOJ_SEED", 1))
ROUNDS = 10


def max_growth(orloj):
    """Only a gross leak shows in a short storm, or beside a sanitizer's own records."""
    is_sanitized = re.search(rb"__[at]san_init", Path(orloj).read_bytes())
    return 1.1 if COMMANDS >= 50_000 and not is_sanitized else 2


def test_each_search_gets_one_legal_answer_and_memory_stays_level(orloj):
    with closing(Storm(orloj, SEED)) as storm:
        megabytes = []
        for _ in range(ROUNDS):
            storm.send_random_commands(COMMANDS // ROUNDS)
            megabytes.append(round(storm.resident_megabytes(), 1))
        print(f"{storm.commands()} commands, {storm.sent['searches']} searches, MB: {megabytes}")
        assert storm.finish() == 0
    assert max(megabytes[ROUNDS // 2:]) <= max_growth(orloj) * max(megabytes[:ROUNDS // 2])
