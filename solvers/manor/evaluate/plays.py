"""A play is one pawn's move, with the choice at the trap if it ends on one. This finds the best of a pawn's plays."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from solvers.core.tuples import without
from solvers.manor.evaluate.board_tables import Floats
from solvers.manor.evaluate.value_model import WIN, Moves, Position, ValueModel
from solvers.manor.rules.deck import CARDS, HIDDEN, springs
from solvers.manor.rules.notation import Move, unknown_verb
from solvers.manor.rules.pieces import TRAPS
from solvers.manor.rules.reach import OUT

PASS, DRAW_CARD, SWAP = Move("pass"), Move("draw"), Move("portrait")

_LEAST_PAWN_WORTH, _MOST_PAWN_WORTH, _CARDS_FOR_A_PAWN = 0.002, 0.02, 8
_GOES_ON = np.zeros(4)


class Play(NamedTuple):
    moves: tuple[Move, ...]
    branches: tuple[tuple[float, Position], ...]  # with their chances; the game ends in the rest
    ended: Floats = _GOES_ON  # the prospects in that rest, times its chance


class Choice(NamedTuple):
    """The squares that one pawn may go to with one die."""

    position: Position
    pawn: int
    steps: int
    ends: Sequence[int]
    decision: Move | None = None  # at a trap, if it is given
    is_eager: bool = False  # it springs a trap if it can: what that risks, the other die may still mend


class RatedPlay(NamedTuple):
    score: float
    play: Play
    prospects: Floats  # if the turn ended with it


def worths(chance: float, players: int) -> Floats:
    """Of each column of prospects. Pawns and cards count for more as the chance nears 0 or 1, and so tells less."""
    pawn = _LEAST_PAWN_WORTH + (_MOST_PAWN_WORTH - _LEAST_PAWN_WORTH) * (2 * chance - 1) ** 4
    return np.array([1, 1 / players, pawn, pawn / _CARDS_FOR_A_PAWN])


class PlayRater:
    """Unless they are given, the worths are set by the best chance among the first positions that it rates."""

    def __init__(self, model: ValueModel, worth: Floats | None = None) -> None:
        self.model, self._worth, self._view = model, worth, model.view

    @property
    def worth(self) -> Floats:
        assert self._worth is not None
        return self._worth

    def score(self, prospects: Floats) -> float:
        """The blend. A certain win comes before all else."""
        return np.inf if prospects[WIN] == 1 else float(prospects @ self.worth)

    def prospects(self, positions: Sequence[Position], moves: Sequence[Moves] = ()) -> Floats:
        table = self.model.prospects(positions, moves)
        if self._worth is None:
            self._worth = worths(float(table[:, WIN].max()), self._view.public.players)
        return table

    def best_plays(self, choices: Sequence[Choice]) -> list[RatedPlay]:
        """One for each choice. All the positions go through the network together."""
        if not choices:
            return []
        board = self._view.public.board
        special = board.traps | 1 << board.door
        places: dict[int, int] = {}
        positions: list[Position] = []
        quiet, others = [], []
        for choice in choices:
            if places.setdefault(id(choice.position), len(positions)) == len(positions):
                positions.append(choice.position)
            plain = [end for end in choice.ends if not special >> end & 1]
            quiet.append(Moves(places[id(choice.position)], choice.pawn, plain))
            others.append([play for end in choice.ends if special >> end & 1 for play in self._plays_to(choice, end)])
        row = len(positions)
        positions += [position for plays in others for play in plays for _, position in play.branches]
        table, start = self.prospects(positions, quiet), len(positions)
        scores, best = table @ self.worth, []
        for choice, (_, pawn, ends), plays in zip(choices, quiet, others, strict=True):
            rated = []
            if ends:
                top = int(scores[start : start + len(ends)].argmax())
                play = Play(
                    (Move("move", pawn, choice.steps, ends[top]),), ((1, choice.position.moved(pawn, ends[top])),)
                )
                rated.append(RatedPlay(float(scores[start + top]), play, table[start + top]))
                start += len(ends)
            for play in plays:
                prospects = play.ended
                for share, _ in play.branches:
                    prospects, row = prospects + share * table[row], row + 1
                rated.append(RatedPlay(self.score(prospects), play, prospects))
            best.append(max(rated, key=lambda each: (each.score, -len(each.play.branches))))
        return best

    def _plays_to(self, choice: Choice, end: int) -> list[Play]:
        position, pawn, board = choice.position, choice.pawn, self._view.public.board
        move = Move("move", pawn, choice.steps, end)
        if end == board.door:
            return [Play((move,), (), self.model.ending(position, [pawn]))]
        after = position.moved(pawn, end)
        decisions = [choice.decision] if choice.decision else self._decisions(choice, board.kinds[end])
        return [self.at_trap(after, pawn, decision)._replace(moves=(move, decision)) for decision in decisions]

    def _decisions(self, choice: Choice, trap: str) -> list[Move]:
        """A card is not tried if another springs only some of the same traps, nor any on a pawn that is spared."""
        hand = choice.position.hand
        cards = {card: set(CARDS[card].traps) for card in hand if HIDDEN not in card and springs(card, trap)}
        useful = [card for card, traps in cards.items() if not any(other < traps for other in cards.values())]
        may_draw = self._view.public.rules.draw_with_match or not cards
        played = [Move("trap", card=card) for card in useful if not self._is_spared(choice.position, choice.pawn)]
        return played if played and choice.is_eager else [*played, *[DRAW_CARD] * may_draw, PASS]

    def _is_spared(self, position: Position, pawn: int) -> bool:
        """The seat's own pawns are, until no other is left: with face-down characters, only one may survive."""
        return pawn in self._view.mine and not self._view.mine.issuperset(position.placement.living)

    def at_trap(self, position: Position, pawn: int, move: Move) -> Play:
        if move.verb == "trap":
            after = position.without_pawn(pawn)._replace(hand=without(position.hand, move.card))
            return Play((move,), ((1, after),))
        if move.verb == "draw":
            return self._draw(position, pawn)
        if move.verb != "pass":
            raise unknown_verb(move.verb)
        return Play((move,), ((1, position),))

    def _draw(self, position: Position, pawn: int) -> Play:
        """The detective arrives, or the card springs the trap, or it is kept. For a spared pawn it is kept."""
        known, placement = self.model.known, position.placement
        arrives, ended = float(known.arrivals[position.draws, 0]), _GOES_ON
        if arrives:
            hung = [position] if placement.portrait != OUT else position.next_portraits()
            ended = arrives * self.model.ending(position, [each.placement.portrait for each in hung])
        trap, is_spared = placement.board.kinds[placement.squares[pawn]], self._is_spared(position, pawn)
        match = 0.0 if is_spared else min(1.0, float(known.match[TRAPS.index(trap)]))
        drawn = position._replace(draws=position.draws + 1)
        kept = drawn._replace(hand=(*position.hand, HIDDEN if is_spared else HIDDEN + trap))
        branches = (match, drawn.without_pawn(pawn)), (1 - match, kept)
        return Play((DRAW_CARD,), tuple(((1 - arrives) * share, each) for share, each in branches if share), ended)
