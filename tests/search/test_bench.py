"""The bench signature. A commit that changes the search or a network updates it, and says so."""

import json
import subprocess

BENCH_NODES = 3_693_463


def test_bench_searches_the_pinned_number_of_nodes(orloj):
    output = subprocess.run([orloj, "bench", "--json"], capture_output=True, check=True).stdout
    assert json.loads(output.splitlines()[-1])["nodes"] == BENCH_NODES
