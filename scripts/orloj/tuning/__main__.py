"""scripts/tune: from the command line to an exit status."""

import argparse
import os
import re
import sys
from functools import partial
from pathlib import Path

from ..client import Option
from ..command import exit_status
from ..errors import Fault, Refusal
from ..paths import built_engine
from ..tournament import keywords, players
from ..tournament.arguments import typed
from ..tournament.settings import EARLY_ADJUDICATION, Limit, Player, Settings
from .run import tune
from .spsa import Parameter

_PARAM = re.compile(r"([^=]+?)(?:=(-?\d+))?(?:\+-(\d+(?:\.\d+)?))?")
_STEP_SHARE = 0.25
_DEFAULT_NODES = 100_000


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "scripts/tune", allow_abbrev=False,
        description="Tunes an engine's numeric options by SPSA, in adjudicated games against "
        "itself. The same command again goes on where it stopped. See docs/training.md.",
        epilog="example: %(prog)s --variant gothic --param LmrBase RfpMargin+-8 LmrHistory=32+-16",
    )
    add = parser.add_argument
    add("--param", nargs="+", action="extend", required=True, metavar="NAME[=START][+-STEP]",
        help="an option to tune; by default from its own value, in steps of a quarter of that")
    add("--variant", default=os.environ.get("ORLOJ_VARIANT") or Settings.variant, metavar="NAME",
        type=lambda name: name.strip().lower(), help="the rule set (default: %(default)s)")
    add("--each", nargs="*", action="extend", default=[], metavar="KEY=VALUE",
        help="keys for the engine, as in a tournament: cmd=PATH, option.NAME=VALUE, tc=2+0.02")
    add("--nodes", type=typed(keywords.positive), default=_DEFAULT_NODES, metavar="N",
        help="for each move, unless --each sets a limit (default: %(default)s)")
    add("--games", type=typed(keywords.positive), default=10_000, metavar="N",
        help="in all; it sets the pace, so a run cannot be lengthened (default: %(default)s)")
    add("--rate", type=typed(keywords.real), default=0.02, metavar="N",
        help="the steps by which a won game moves each value, at the end (default: %(default)s)")
    add("--seed", type=typed(keywords.whole), default=1, metavar="N",
        help="for openings and perturbations (default: %(default)s)")
    add("--out", metavar="FOLDER", help="the run's folder (default: runs/tune-VARIANT)")
    add("--concurrency", type=typed(keywords.positive), default=len(os.sched_getaffinity(0)),
        metavar="N", help="games at a time on this machine (default: all cores)")
    add("--scheduler", metavar="ADDRESS", help="play on this Dask cluster instead")
    return parser


def parameter_of(text: str, options: dict[str, Option], given: dict[str, str]) -> Parameter:
    """`given` are the values that --each sets."""
    parts = _PARAM.fullmatch(text)
    if not parts:
        raise Refusal(f"--param takes NAME, NAME=START or NAME=START+-STEP, not '{text}'")
    option = options.get(parts[1].lower())
    if option is None or option.range is None:
        offered = ", ".join(each.name for each in options.values() if each.range)
        raise Refusal(f"the engine has no numeric option '{parts[1]}' (it has: {offered})")
    values = {name.lower(): value for name, value in given.items()}
    start = parts[2] or values.get(option.name.lower(), option.default)
    if expected := option.check_value(start):
        raise Refusal(f"{option.name} must start {expected}, not at {start}")
    step = float(parts[3] or max(1, abs(int(start)) * _STEP_SHARE))
    least, most = option.range
    if step == 0 or (parts[3] and step > most - least):
        raise Refusal(f"the step of {option.name} must be above 0, and at most {most - least}")
    return Parameter(option.name, int(start), step, least, most)


def _options_of(player: Player, variant: str) -> dict[str, Option]:
    try:
        with players.start(player, variant, Settings.timeout) as client:
            # Again, since each game has its own defaults.
            client.shake_hands()
            return client.options
    except Fault as fault:
        raise Refusal(f"engine {player.cmd} {fault}") from fault


def _run(arguments: argparse.Namespace, player: Player) -> None:
    variant = arguments.variant
    engines = players.checked_players([player, player], variant, Settings.timeout)
    options = _options_of(engines[0], variant)
    parameters = [parameter_of(text, options, player.options) for text in arguments.param]
    if len({parameter.name for parameter in parameters}) < len(parameters):
        raise Refusal("--param names an option twice")
    settings = Settings(
        engines, variant, arguments.games + arguments.games % 2, seed=arguments.seed,
        adjudication=EARLY_ADJUDICATION, referee=players.locate(built_engine()),
    )
    out = Path(arguments.out or f"runs/tune-{variant}").expanduser()
    values = tune(
        settings, parameters, arguments.rate, out, arguments.concurrency, arguments.scheduler,
        partial(print, flush=True),
    )
    print("To test the result, give one engine of a tournament these keys:")
    print(*(f"option.{each.name}={round(value)}" for each, value in zip(parameters, values)))


def main() -> int:
    parser = make_parser()
    arguments = parser.parse_args()
    try:
        if arguments.rate <= 0:
            raise ValueError("--rate must be above 0")
        base = Player(limit=Limit(nodes=arguments.nodes))
        player = keywords.player(arguments.each, base)
    except ValueError as error:
        parser.error(str(error))
    return exit_status("tune", lambda: _run(arguments, player))


if __name__ == "__main__":
    sys.exit(main())
