"""The command line of scripts/tournament, and the settings that it asks for."""

import argparse
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..paths import TOURNAMENT_COMMAND, built_engine
from . import keywords
from .keywords import Reader, positive, real, whole
from .settings import (
    Adjudication, DrawRule, OpeningFile, Player, RandomOpenings, ResignRule, Settings,
    default_openings, sharp_openings,
)
from .statistics.sprt import Sprt

_DESCRIPTION = """\
Plays engines against each other, and says which is stronger and how sure that is.
The same command again resumes a run. With no --engine, the built engine plays itself.
"""
_EXAMPLES = """\
keys of --engine, --each and --opening-judge:
  cmd=PATH  dir=FOLDER  name=NAME  args="A B"  option.NAME=VALUE  ponder  proto=uci|ugi
  tc=2+0.02  movetime=MS  nodes=N  depth=N   a limit of its own, for odds games
  variant=NAME                               what it plays, if it has no UCI_Variant option

examples:
  %(prog)s --variant gothic --sharp --games 100 --movetime 20
  %(prog)s --engine cmd=build/orloj name=new --engine cmd=old/orloj name=old \\
      --tc 2+0.02 --sprt elo0=0 elo1=5 --concurrency 2 --out runs/new

docs/tournaments.md is the manual.
"""
_LIST: dict[str, Any] = {"nargs": "*", "metavar": "KEY=VALUE"}


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog=TOURNAMENT_COMMAND, usage="%(prog)s [--engine KEY=VALUE ...]... [options]",
        description=_DESCRIPTION, epilog=_EXAMPLES, allow_abbrev=False,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    _add_players(parser.add_argument_group("who plays").add_argument)
    _add_limits(parser.add_argument_group("time to think").add_argument)
    _add_openings(parser.add_argument_group("openings").add_argument)
    _add_early_stops(parser.add_argument_group("stopping early").add_argument)
    _add_running(parser.add_argument_group("running").add_argument)
    return parser


def _add_players(add: Callable[..., object]) -> None:
    add("--engine", action="append", default=[], **_LIST, help="a player; give it twice or more")
    add("--each", action="extend", default=[], **_LIST, help="keys for every player")
    add("--variant", default=os.environ.get("ORLOJ_VARIANT") or Settings.variant, metavar="NAME",
        type=lambda name: name.strip().lower(), help="the rule set (default: %(default)s)")
    add("--draw-rules", choices=["rule-set", "plain"],
        help="plain has only repetition and 80 plies without progress (default: rule-set)")
    add("--format", choices=["round-robin", "gauntlet"], default=Settings.format,
        help="in a gauntlet the first engine plays each of the others (default: %(default)s)")
    add("--games", type=typed(positive), metavar="N",
        help=f"games for each pairing (default: {Settings.games}; with --sprt, no end)")


def _add_limits(add: Callable[..., object]) -> None:
    add("--tc", type=typed(keywords.time_control), metavar="[MOVES/]SECONDS[+INCREMENT]",
        help=f"a clock (default: {Player.limit.tc})")
    add("--movetime", type=typed(positive), metavar="MS", help="time for each move")
    add("--nodes", type=typed(positive), metavar="N", help="nodes for each move")
    add("--depth", type=typed(positive), metavar="N", help="depth for each move")
    add("--ponder", action="store_true", help="let every engine think on its opponent's time")
    add("--timemargin", type=typed(whole), default=Settings.timemargin, metavar="MS",
        help="how far a clock or a movetime may be overstepped (default: %(default)s)")
    add("--timeout", type=typed(keywords.seconds), default=Settings.timeout, metavar="SECONDS",
        help="the wait for any answer that no clock bounds (default: %(default)g)")


def _add_openings(add: Callable[..., object]) -> None:
    usual, gothic = RandomOpenings(), default_openings("gothic")
    add("--openings", type=os.path.expanduser, metavar="FILE",
        help="games in PDN, or a FEN or a list of moves on each line")
    add("--encoding", metavar="NAME", help="how that file was saved, such as ISO-8859-2")
    add("--opening-order", choices=["sequential", "random"], help="of the file's openings")
    add("--sharp", action="store_true",
        help="generate short openings in which one side has an edge, for strong engines")
    add("--seed", type=typed(whole), default=Settings.seed, metavar="N",
        help="for generated openings and a random order (default: %(default)s)")
    add("--opening-plies", type=typed(positive), metavar="N",
        help=f"random plies, if generated (default: {usual.plies}; gothic: {gothic.plies}); "
        "from a file, the most to play (default: all)")
    add("--imbalance", type=typed(keywords.window), metavar="[LEAST-]MOST",
        help="either side's lead, in hundredths of a man (default: {}-{}; gothic: {}-{})"
        .format(*usual.imbalance, *gothic.imbalance))
    add("--opening-judge", **_LIST, help="the engine that scores it (default: the referee)")
    add("--opening-nodes", type=typed(positive), metavar="N",
        help=f"the size of that search (default: {RandomOpenings.nodes})")


def _add_early_stops(add: Callable[..., object]) -> None:
    add("--sprt", **_LIST, help=f"stop when the test decides: {_defaults(Sprt())}")
    add("--resign", **_LIST, help=f"adjudicate a win: {_defaults(ResignRule())}")
    add("--draw", **_LIST, help=f"adjudicate a draw: {_defaults(DrawRule())}")
    add("--maxmoves", type=typed(positive), metavar="N", help="adjudicate a draw after N moves")


def _add_running(add: Callable[..., object]) -> None:
    add("--out", type=lambda text: Path(os.path.expanduser(text)), metavar="FOLDER",
        help="for results.jsonl, games.pdn and report.html (default: under runs/, by the settings)")
    add("--concurrency", type=typed(positive), default=1, metavar="N",
        help="games at a time on this machine (default: 1)")
    add("--scheduler", metavar="ADDRESS", help="play on this Dask cluster instead")
    add("--referee", default=built_engine(), metavar="PATH",
        help="the orloj that knows the rules (default: $ORLOJ, or the built one)")
    add("--quiet", action="store_true", help="print only the final figures")


def settings_from(arguments: argparse.Namespace) -> Settings:
    """Raises ValueError for a command line that makes no sense."""
    numbers = {"elo0": real, "elo1": real, "alpha": real, "beta": real}
    sprt = _rule("--sprt", arguments.sprt, Sprt, **numbers, model=str)
    streak = {"movecount": positive, "score": whole}
    return Settings(
        players=_players(arguments),
        variant=arguments.variant,
        games=arguments.games or (None if sprt else Settings.games),
        format=arguments.format,
        openings=_openings(arguments),
        seed=arguments.seed,
        adjudication=Adjudication(
            draw=_rule("--draw", arguments.draw, DrawRule, movenumber=whole, **streak),
            resign=_rule("--resign", arguments.resign, ResignRule, **streak | {"score": positive}),
            maxmoves=arguments.maxmoves,
        ),
        sprt=sprt,
        timemargin=arguments.timemargin,
        timeout=arguments.timeout,
        referee=arguments.referee,
        draw_rules=arguments.draw_rules,
    )


def _referee_from_anywhere(arguments: argparse.Namespace) -> str:
    """As the default of cmd=, it must not be looked for in an engine's dir=."""
    referee: str = os.path.expanduser(arguments.referee)
    return os.path.abspath(shutil.which(referee) or referee)


def _players(arguments: argparse.Namespace) -> tuple[Player, ...]:
    limits = {name: getattr(arguments, name) for name in vars(Player.limit)}
    limit = keywords.limit(**limits) if any(limits.values()) else Player.limit
    base = Player(_referee_from_anywhere(arguments), limit=limit, ponder=arguments.ponder)
    with _errors_of("--each"):
        base = keywords.player(arguments.each, base)
    with _errors_of("--engine"):
        return tuple(keywords.player(words, base) for words in arguments.engine or [[], []])


def _openings(arguments: argparse.Namespace) -> RandomOpenings | OpeningFile:
    recipe = {
        "plies": arguments.opening_plies,
        "imbalance": arguments.imbalance,
        "nodes": arguments.opening_nodes,
    }
    if arguments.opening_judge:
        with _errors_of("--opening-judge"):
            base = Player(_referee_from_anywhere(arguments))
            recipe["judge"] = keywords.player(arguments.opening_judge, base)
            if recipe["judge"].limit != Player.limit:
                raise ValueError("its search is set by --opening-nodes, not by a limit of its own")
    given = {name: value for name, value in recipe.items() if value}
    if arguments.openings is None:
        if arguments.opening_order or arguments.encoding:
            flag = "--encoding" if arguments.encoding else "--opening-order"
            raise ValueError(f"{flag} needs --openings FILE")
        preset = sharp_openings if arguments.sharp else default_openings
        return replace(preset(arguments.variant), **given)
    if given.keys() - {"plies"} or arguments.sharp:
        raise ValueError("--openings FILE does not go with the options for generated openings")
    order = arguments.opening_order or OpeningFile.order
    return OpeningFile(arguments.openings, order, arguments.opening_plies, arguments.encoding)


def _rule(flag: str, words: list[str] | None, make: Callable[..., Any], **readers: Reader) -> Any:
    with _errors_of(flag):
        return None if words is None else make(**keywords.keywords(words, readers))


def _defaults(rule: object) -> str:
    return " ".join(f"{key}={value}" for key, value in vars(rule).items())


@contextmanager
def _errors_of(flag: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise ValueError(f"{flag}: {error}") from None


def typed(read: Reader) -> Reader:
    """argparse shows a reader's own message only if it comes as an ArgumentTypeError."""

    def checked(text: str) -> object:
        try:
            return read(text)
        except ValueError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return checked
