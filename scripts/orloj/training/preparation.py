"""What is settled before PyTorch loads: the rule set, the tables and the first network."""

import json
import subprocess
from pathlib import Path

from ..errors import Refusal
from ..files import write_whole
from ..paths import CHECKOUT
from .run_folder import Generation
from .run_setup import Setup


def ask(engine: str, command: str, *flags: str) -> str:
    """The JSON that the engine's command prints. Its complaint becomes a refusal."""
    try:
        answer = subprocess.run(
            [engine, command, "--json", *flags],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            errors="replace",
        )
    except OSError as error:
        raise Refusal(f"cannot run {engine}: {error.strerror}") from error
    if answer.returncode != 0 or not answer.stdout.startswith("{"):
        complaint = answer.stderr.strip().removeprefix("orloj: ").partition("\n")[0]
        raise Refusal(complaint or f"{engine} does not answer '{command}', as orloj does")
    return answer.stdout


def rule_set(engine: str, variant: str) -> tuple[str, str]:
    """Its name as the engine spells it, and its family, whose rule sets share a network."""
    rules = json.loads(ask(engine, "rules", "--variant", variant))
    return rules["variant"], rules["family"]


def try_option(engine: str, variant: str, flag: str, option: str) -> None:
    search = ["--variant", variant, "--depth", "1", "--threads", "1", "--hash", "1"]
    try:
        ask(engine, "analyse", *search, "--option", option)
    except Refusal as refusal:
        raise Refusal(f"{flag}: {refusal}") from refusal


def built_in_network(family: str) -> Path | None:
    file = CHECKOUT / "engine/eval/networks" / f"{family}.net"
    return file if file.exists() else None


def start_of(setup: Setup, out: Path, start: str) -> Path | None:
    """A run keeps a copy of the network that it began with. An empty one stands for none."""
    copy = out / "start.net"
    first = Generation(out, 1, setup.subject)
    first.recipe()  # Refuses another rule set's folder before anything in it is replaced.
    default = built_in_network(setup.network_family)
    source = {"default": default, "none": None}.get(start, Path(start))
    if first.fit() is None:
        if source:
            option = f"{setup.network_option}={source.absolute()}"
            try_option(setup.engine, setup.variant, "--start", option)
        write_whole(copy, source.read_bytes() if source else b"")
    elif not copy.exists():
        raise Refusal(f"{copy} is missing: copy the network that the run began with there")
    elif start != "default" and not _is_copy_of(copy, source):
        print(f"--start counts only for a new run. This one began with {copy}.", flush=True)
    return copy if copy.stat().st_size else None


def _is_copy_of(copy: Path, source: Path | None) -> bool:
    if source is None:
        return copy.stat().st_size == 0
    return source.is_file() and source.read_bytes() == copy.read_bytes()
