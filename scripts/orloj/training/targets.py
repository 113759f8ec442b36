"""What the network should say of each sample: its score in men, expected points and prospects."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from .samples import Records

Floats = NDArray[np.floating[Any]]

# As in engine/eval/score.hpp.
WIN_AT_ONCE = 32000
LEAST_WIN = 31000
LEAST_TABLEBASE_WIN = 19000
# The search fades an evaluation by this much for each ply without progress.
FADE_PER_PLY = 0.5 / 80
MOST_FADED_PLIES = 80

# A proven win always counts for more than a lead, and a near one for more than a far one. A lead
# is taken as it is up to PLAIN_MEN, and beyond that is squeezed in under WIN_MEN.
PLAIN_MEN = 4.0
WIN_MEN = 7.0
NEARNESS_MEN = 4.0
NEARNESS_PER_PLY = 0.96
# Samples further ahead than this add next to nothing to a discounted return.
LOOK_AHEAD = 32
# Prospects lie so many moves ahead on average. A lead counts for ever less as it nears SURE_MEN, or
# the swings of games already won would drown all else.
PROSPECT_MOVES = 20
SURE_MEN = 5.0


def men_of(records: Records) -> Floats:
    """Rises with the score. The fade is taken out, since the search puts it in again."""
    size = np.abs(records["score"].astype(np.float32))
    fade = np.float32(FADE_PER_PLY) * np.minimum(records["quiet_plies"], MOST_FADED_PLIES)
    lead = size / 100 / (1 - fade)
    room = WIN_MEN - PLAIN_MEN
    lead = np.where(lead > PLAIN_MEN, PLAIN_MEN + room * np.tanh((lead - PLAIN_MEN) / room), lead)
    nearness = np.where(size >= LEAST_WIN, NEARNESS_PER_PLY ** np.abs(WIN_AT_ONCE - size), 0)
    men = np.where(size >= LEAST_TABLEBASE_WIN, WIN_MEN + NEARNESS_MEN * nearness, lead)
    return np.asarray(np.sign(records["score"]) * men, np.float32)


def td_return(records: Records, own: Floats, last: Floats, decay: float, look_ahead: int) -> Floats:
    """The return of TD(lambda), with `decay` for lambda: the `own` values of the next samples, each
    counting `decay` times the one before, and `last` at the end of the game.
    """
    plies = records["plies_to_next"]
    sign = np.where(plies == 0, 0, np.where(plies % 2 == 1, -1, 1)).astype(np.float32)
    first = np.where(plies == 0, last, sign * (1 - decay) * np.roll(own, -1))
    sign *= decay
    later = own
    for _ in range(look_ahead):
        later = first + sign * np.roll(later, -1)
    return later


def expected_points(records: Records, scale: float, blend: float, decay: float) -> Floats:
    """From 0 to 1: a sample's own score, blended with what its game went on to show.

    At a `decay` of 1 that is the result alone.
    """
    own = np.tanh(men_of(records) / np.float32(2 * scale))
    result = records["result"].astype(np.float32)
    later = td_return(records, own, result, decay, LOOK_AHEAD) if decay < 1 else result
    return np.asarray((1 + (1 - blend) * own + blend * later) / 2, np.float32)


def prospects(records: Records) -> Floats:
    """In men, how much the pressing side of a sparring game goes on to gain."""
    own = SURE_MEN * np.tanh(men_of(records) / np.float32(SURE_MEN))
    last = SURE_MEN * records["result"].astype(np.float32)
    later = td_return(records, own, last, 1 - 1 / PROSPECT_MOVES, 5 * PROSPECT_MOVES)
    return np.asarray(later - own, np.float32)
