"""The top of a proof: which questions the answers so far settle, and which to ask next."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from .parts import Answer, Question

# From this lead a side is expected to win.
WINNING_SCORE = 60


@dataclass
class Standing:
    wins: bool | None = None
    lemmas: set[Question] = field(default_factory=set)  # Those that settle it.
    due: dict[Question, int] = field(default_factory=dict)  # Else those to ask, with their depths.


def standing_of(
    question: Question, answers: Mapping[Question, Answer], path: tuple[Question, ...] = ()
) -> Standing:
    """A repetition counts as held. That is a guess: the engine tests it as it joins the proofs."""
    if question in path:
        return Standing(False)
    if (answer := answers.get(question)) is None:
        return Standing(due={question: len(path)})
    if answer.wins is not None:
        return Standing(answer.wins, {question})
    # One good move is enough for the side that is expected to succeed.
    needs_one = (answer.score >= WINNING_SCORE) == question.attacker_moves
    standing = Standing()
    for fen in answer.children:
        child = standing_of(question._replace(fen=fen), answers, (*path, question))
        if child.wins == question.attacker_moves:
            return child
        standing.lemmas |= child.lemmas
        if not (needs_one and standing.due):
            standing.due |= child.due
    if not standing.due:
        standing.wins = not question.attacker_moves
    return standing


def root_standing(fen: str, answers: Mapping[Question, Answer]) -> Standing:
    """Of both sides' questions: one win settles them, and two defences do."""
    sides = [standing_of(Question(fen, side), answers) for side in ("white", "black")]
    if won := [side for side in sides if side.wins]:
        return won[0]
    return Standing(None, sides[0].lemmas | sides[1].lemmas, sides[0].due | sides[1].due)
