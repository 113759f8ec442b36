"""Self-play on a Dask cluster, a task for each file. The files are those of a local run."""

from collections import Counter, deque
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from distributed import Future
from tqdm import tqdm

from ..cluster import MAX_RETRIES, Cluster
from ..errors import Refusal
from ..files import checksum, write_whole
from .cluster_task import play_file
from .recipe import Recipe
from .run_folder import Generation
from .run_setup import Setup
from .samples import SAMPLES_IN_FILE, Damaged, read_samples


def play_on_cluster(
    scheduler: str, setup: Setup, generation: Generation, recipe: Recipe, best: Path | None,
    count: Callable[[int], None],
) -> None:
    """Calls `count` with the samples of each file that is done."""

    def path_of(file: int) -> Path:
        return generation.samples / f"{generation.number}-{file:06}.samples"

    def wanted_in(file: int) -> int:
        return min(SAMPLES_IN_FILE, recipe.samples - file * SAMPLES_IN_FILE)

    generation.samples.mkdir(exist_ok=True)
    missing: deque[int] = deque()
    for file in range(-(-recipe.samples // SAMPLES_IN_FILE)):
        if _samples_in(path_of(file)) < wanted_in(file):
            missing.append(file)
        else:
            count(wanted_in(file))

    program = str(Path(setup.engine).absolute()), checksum(setup.engine)
    flags = setup.game_flags(recipe.nodes)
    network = setup.network_option, best.read_bytes() if best else b""
    running: dict[Future, int] = {}
    retries: Counter[int] = Counter()
    with closing(Cluster(scheduler, tqdm.write, play_file)) as cluster:
        while missing or running:
            while len(running) < cluster.capacity() and missing:
                file = missing.popleft()
                own = f"--seed {generation.number} --first-file {file} --samples {wanted_in(file)}"
                running[cluster.submit(*program, flags + own.split(), *network)] = file
            if (future := cluster.next_finished()) is None:
                continue
            file, reply = running.pop(future), cluster.result(future)
            if isinstance(reply, bytes):
                write_whole(path_of(file), reply)
                count(wanted_in(file))
            elif retries[file] < MAX_RETRIES:
                retries[file] += 1
                missing.appendleft(file)
            else:
                raise Refusal(f"self-play failed {reply or 'on every worker that tried it'}")


def _samples_in(path: Path) -> int:
    with suppress(FileNotFoundError, Damaged):
        return len(read_samples(path).records)
    return 0
