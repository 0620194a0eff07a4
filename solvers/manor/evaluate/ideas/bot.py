"""The bot that follows only the named ideas."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from random import Random

from solvers.manor.evaluate.board_tables import ends_to_try
from solvers.manor.evaluate.ideas.figures import alone, traps_against
from solvers.manor.evaluate.ideas.result import Moves, TurnResult
from solvers.manor.evaluate.ideas.scores import Scorer, total
from solvers.manor.evaluate.plays import PASS, SWAP
from solvers.manor.rules import referee, turn
from solvers.manor.rules.notation import Move, format_move
from solvers.manor.rules.reach import reach
from solvers.manor.rules.state import Phase, View

_FIRSTS, _SECONDS, _LASTS = 2, 1, 4  # plays kept for each die: of two, after one of those, and with one die left
_ROUNDING = 1e-9


@dataclass(frozen=True)
class IdeaBot:
    """It shortlists turns as if each pawn were alone on the board, and plays the one with the best exact score."""

    without: Collection[str] = ()

    def __call__(self, view: View, legal_moves: Sequence[str], rng: Random) -> str:
        public, start = view.public, TurnResult.before(view)
        if public.phase is Phase.ROLL:
            return "roll"
        scorer = Scorer(view)
        if public.phase is not Phase.MOVE:
            turns = [(move, start.after(move)) for move in referee.legal_moves(view)[::-1]]
        else:
            turns = list(self._turns(scorer, start, rng)) or [(PASS, start)]
            may_swap = turn.can_swap(public) and not any(result.wins for _, result in turns)
            if may_swap and self._score(scorer, start.after(SWAP)) > self._score(scorer, start) + _ROUNDING:
                return "portrait"
        return format_move(public.board, max(turns, key=lambda each: self._score(scorer, each[1]))[0])

    def _score(self, scorer: Scorer, result: TurnResult) -> float:
        return total(scorer.terms(result), self.without)

    def _turns(self, scorer: Scorer, start: TurnResult, rng: Random) -> Iterator[tuple[Move, TurnResult]]:
        for play in self._shortlist(scorer, start, _FIRSTS if len(start.dice) == 2 else _LASTS, rng):
            first = start.after(*play)
            seconds = [] if first.is_over else self._shortlist(scorer, first, _SECONDS, rng)
            yield from ((play[0], first.after(*second)) for second in seconds or [()])

    def _shortlist(self, scorer: Scorer, result: TurnResult, count: int, rng: Random) -> list[Moves]:
        """For each step count, the best play of each of the pawns that gain most. Chance decides between equals."""
        plays = []
        for steps in result.step_counts:
            by_pawn = (self._gains(scorer, result, pawn, steps) for pawn in result.free_pawns)
            best = [max((gain, rng.random(), play) for gain, play in gains) for gains in map(list, by_pawn) if gains]
            plays += [play for *_, play in sorted(best, reverse=True)[:count]]
        return plays

    def _gains(self, scorer: Scorer, result: TurnResult, pawn: int, steps: int) -> Iterator[tuple[float, Moves]]:
        placement, board = result.placement, result.placement.board
        traps = traps_against(pawn in scorer.view.mine, result.position.hand)

        def worth(square: int) -> float:
            figures = alone(placement, pawn, square, traps)
            return total(scorer.pawn_terms(pawn, figures, pawn == placement.portrait), self.without)

        now, so_far = worth(placement.squares[pawn]), total(scorer.action_terms(result), self.without)
        for end in ends_to_try(board, reach(placement, pawn, steps)):
            move = Move("move", pawn, steps, end)
            if end != board.door and not board.traps >> end & 1:
                yield worth(end) - now, (move,)
                continue
            for play in result.plays(move):
                after = result.after(*play)
                stays = 0.0 if after.walks[-1].card else worth(end)
                yield stays - now + total(scorer.action_terms(after), self.without) - so_far, play
