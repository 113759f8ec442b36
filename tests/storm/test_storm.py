"""A storm of commands. $ORLOJ_STORM gives their number, and $ORLOJ_SEED another storm."""

import os
from contextlib import closing

from storm import Storm

COMMANDS = int(os.environ.get("ORLOJ_STORM", 2000))
SEED = int(os.environ.get("ORLOJ_SEED", 1))
GUSTS = 10
# The allocator takes a while to reach its full size, so a short storm shows only a gross leak.
MOST_GROWTH = 1.1 if COMMANDS >= 50_000 else 2


def test_each_search_gets_one_legal_answer_and_memory_stays_level(orloj):
    with closing(Storm(orloj, SEED)) as storm:
        megabytes = []
        for _ in range(GUSTS):
            storm.rage(COMMANDS // GUSTS)
            megabytes.append(round(storm.resident_megabytes(), 1))
        print(f"{storm.commands()} commands, {storm.sent['searches']} searches, MB: {megabytes}")
        assert storm.finish() == 0
    assert max(megabytes[GUSTS // 2:]) <= MOST_GROWTH * max(megabytes[:GUSTS // 2])
