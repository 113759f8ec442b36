"""Starts players, and checks before the first game that each one can play."""

import os
import shutil
import unicodedata
from collections.abc import Sequence
from dataclasses import replace

from ..client import VARIANT_OPTIONS, Client, detect_dialect
from ..errors import Fault, Refusal
from ..files import checksum
from .settings import Player

_SCRIPT_SUFFIXES = (".py", ".sh", ".js", ".mjs", ".ts", ".jar", ".exe")


def start(player: Player, variant: str, timeout: float, draw_rules: str | None = None) -> Client:
    """Raises Refusal if the engine is not the one that was checked or rejects its settings."""
    for path, expected in player.checksums.items():
        if checksum(path) != expected:
            raise Refusal(f"{path} differs from the file that this run began with")
    client = Client(player.command, player.dialect or "uci", timeout, player.dir)
    try:
        client.set_variant(variant, player.variant)
        if draw_rules:
            client.set_draw_rules(draw_rules)
        client.set_options(player.options.items())
        if player.ponder:
            client.set_options([("Ponder", "true")])
    except Refusal as refusal:
        client.close()
        raise Refusal(f"engine {player.name or player.cmd} {refusal}") from refusal
    except BaseException:
        client.process.close()
        raise
    return client


def locate(cmd: str) -> str:
    """The absolute path of an executable, which is looked for on PATH and then here."""
    cmd = os.path.expanduser(cmd)
    found = shutil.which(cmd) or shutil.which(os.path.abspath(cmd))
    if found is None:
        cause = "it is not an executable file" if os.path.exists(cmd) else "there is no such file"
        raise Refusal(f"cannot run {cmd}: {cause}")
    return os.path.abspath(found)


def checked(player: Player, variant: str, timeout: float) -> Player:
    """Tries the player out, and fills in its path, name, dialect and checksums."""
    for name, value in player.options.items():
        if name.lower() in VARIANT_OPTIONS and value.lower() != variant:
            raise Refusal(
                f"option.{name}={value} differs from the referee's {variant}: use --variant {value}"
            )
    player = _with_absolute_paths(player)
    try:
        dialect = player.dialect or detect_dialect(player.command, timeout, player.dir)
        player = replace(player, dialect=dialect)
        with start(player, variant, timeout) as client:
            own_name = "".join(filter(_is_visible, client.name)) or os.path.basename(player.cmd)
    except Fault as fault:
        raise Refusal(f"engine {player.name or player.cmd} {fault}") from fault
    files = [player.cmd, *filter(_is_script, player.args[:1])]
    files += [value for name, value in player.options.items() if _is_network(name, value)]
    checksums = {path: checksum(path) for path in files}
    return replace(player, name=player.name or own_name, checksums=checksums)


def checked_players(players: Sequence[Player], variant: str, timeout: float) -> tuple[Player, ...]:
    """Checks every player. Those that were given no name get one that nobody else has."""
    taken = [player.name for player in players if player.name]
    for name in taken:
        if taken.count(name) > 1:
            raise Refusal(f"two engines are named '{name}'")
        if not all(map(_is_visible, name)):
            raise Refusal(f"the name {name!r} has a control character, or is not UTF-8")
    result = []
    for given in players:
        player = checked(given, variant, timeout)
        if not given.name:
            names = [player.name, *(f"{player.name} #{n + 2}" for n in range(len(players)))]
            player = replace(player, name=next(name for name in names if name not in taken))
            taken.append(player.name)
        result.append(player)
    return tuple(result)


def _with_absolute_paths(player: Player) -> Player:
    """So that a worker with another working directory finds the same files."""
    folder = player.dir and os.path.abspath(os.path.expanduser(player.dir))
    if folder and not os.path.isdir(folder):
        raise Refusal(f"dir={player.dir}: there is no such folder")

    def absolute(path: str) -> str:
        """A shell leaves the ~ of option.EvalFile=~/a.net as it is."""
        return os.path.abspath(os.path.join(folder or "", os.path.expanduser(path)))

    script = [absolute(arg) if _is_script(absolute(arg)) else arg for arg in player.args[:1]]
    options = {
        name: absolute(value) if _is_network(name, absolute(value)) else value
        for name, value in player.options.items()
    }
    # A bare name may be that of an interpreter on PATH.
    is_in_folder = folder and (os.sep in player.cmd or not shutil.which(player.cmd)
                               or os.path.isfile(absolute(player.cmd)))
    cmd = locate(absolute(player.cmd) if is_in_folder else player.cmd)
    args = (*script, *player.args[1:])
    return replace(player, cmd=cmd, args=args, options=options, dir=folder or None)


def _is_script(argument: str) -> bool:
    return argument.endswith(_SCRIPT_SUFFIXES) and os.path.isfile(argument)


def _is_network(option: str, value: str) -> bool:
    return option.lower() in ("evalfile", "pressfile") and os.path.isfile(value)


def _is_visible(character: str) -> bool:
    return unicodedata.category(character) not in ("Cc", "Cs", "Zl", "Zp")
