"""Searches the rest of a turn: both dice, the portrait swap, and the cards with their odds."""

from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

from solvers.core.tuples import without
from solvers.manor.evaluate.belief import evidence_of
from solvers.manor.evaluate.board_tables import ends_to_try
from solvers.manor.evaluate.medium.card_odds import card_value
from solvers.manor.evaluate.medium.value_model import TurnResult, ValueModel
from solvers.manor.rules import referee, turn
from solvers.manor.rules.deck import HIDDEN, springs
from solvers.manor.rules.notation import Move, unknown_verb
from solvers.manor.rules.pieces import TRAPS
from solvers.manor.rules.reach import OUT, reach
from solvers.manor.rules.state import ActionKind, Phase, PublicAction, View

WIDTH = 8
"""How many first moves are followed by a second."""

WIN_LATER_IN_TURN = 1 - 1e-9
"""The value of a win later in the turn, which must not tie with a win on the spot."""

_SECOND_PAWNS = 4  # pawns tried for the second die, besides the portrait's
_PASS, _DRAW, _SWAP = Move("pass"), Move("draw"), Move("portrait")


class PawnPlay(NamedTuple):
    """One pawn's move, the decision at its trap if it lands on one, and the results that may follow."""

    moves: tuple[Move, ...]
    branches: tuple[tuple[float, TurnResult], ...]  # with their chances; the game ends in the rest
    won: float = 0.0  # the chance that it ends in my favour


class TurnPlan(NamedTuple):
    chance: float
    moves: tuple[Move, ...]  # as far as the first card to be drawn or portrait to be hung


class TurnSearch:
    def __init__(self, view: View) -> None:
        self.view, self.public, self.value_model = view, view.public, ValueModel(view)
        self.now = TurnResult(view.public.placement, view.hand, may_swap_late=view.public.may_swap_late)

    def plans(self, width: int = WIDTH) -> list[TurnPlan]:
        """The plans for the rest of the turn, best first. No two begin with the same move."""
        public = self.public
        if public.phase in (Phase.MOVE, Phase.LATE_PORTRAIT):
            plans = self._turns(self.now, width)
            if turn.can_swap(public):
                plans.append(self._swap())
        elif public.phase in (Phase.TRAP, Phase.DRAWN):
            plays = [self._at_trap(self.now, public.moved[-1], move) for move in referee.legal_moves(self.view)]
            plans = [self._with_second_move(play, public.dice, public.placement.living) for play in plays]
        else:
            plans = [TurnPlan(self.before_roll(), (Move("roll"),))]
        return sorted(plans, key=lambda plan: -plan.chance)

    def before_roll(self) -> float:
        return float(self.value_model.chances([self.now], self.public.seat == self.view.seat)[0])

    def _turns(self, now: TurnResult, width: int) -> list[TurnPlan]:
        """Rate every move alone, keep the best for each pawn and die, and search a second move after the top few."""
        public = self.public
        pawns = [pawn for pawn in now.placement.living if pawn not in public.moved]
        ranked = self._ranked([play for count in public.step_counts for play in self._plays(now, pawns, count)])
        if not ranked:
            return [TurnPlan(self._chances([now])[0], (_PASS,))]
        best_moves: dict[tuple[int, int], tuple[float, PawnPlay]] = {}
        for chance, play in ranked:
            best_moves.setdefault((play.moves[0].pawn, play.moves[0].steps), (chance, play))
        plans = []
        for count in public.step_counts:
            firsts = [best for (_, steps), best in best_moves.items() if steps == count]
            left = without(public.dice, count) if count in public.dice else ()
            if not left:
                plans += [self._finished(chance, play) for chance, play in firsts]
                continue
            second_pawns = [pawn for pawn, steps in best_moves if steps in left][:_SECOND_PAWNS]
            # A pawn that must wait has no rank yet, and may be free after the first move.
            tried = (
                pawns
                if len(now.placement.seated) == 1 or len(second_pawns) < 2
                else [*second_pawns, now.placement.portrait]
            )
            plans += [self._with_second_move(play, left, tried) for _, play in firsts[: max(1, width // 2)]]
        return plans

    def _swap(self) -> TurnPlan:
        chance = fmean(max(plan.chance for plan in self._turns(result, 1)) for result in self._next_hung(self.now))
        return TurnPlan(min(chance, WIN_LATER_IN_TURN), (_SWAP,))

    def _next_hung(self, now: TurnResult) -> list[TurnResult]:
        """A result for each portrait that may come next: after a swap, or on a wall that is bare."""
        placement = now.placement
        if placement.portrait != OUT:
            now = self._with_evidence(now, ActionKind.SWAP, placement.portrait, placement.squares[placement.portrait])
        return [
            now._replace(placement=placement._replace(portrait=pawn), may_swap_late=False)
            for pawn in self.value_model.next_portraits(placement)
        ]

    def _finished(self, chance: float, play: PawnPlay) -> TurnPlan:
        """The plan of a turn's last play, worth `chance` by itself, with the late choice about the portrait if any."""
        moves = play.moves
        for share, result in play.branches:
            if result.may_swap_late and all(self._sides(result)) and len(result.placement.living) > 1:
                gain = self._late_swap_gain(result)
                chance += share * gain
                if _DRAW not in moves and result.placement.portrait != OUT:
                    moves += (_SWAP if gain else _PASS,)
        return TurnPlan(chance, moves)

    def _late_swap_gain(self, now: TurnResult) -> float:
        """What it is worth to be free to change the portrait as the turn ends."""
        kept, *coming = self._chances([now, *self._next_hung(now)])
        if now.placement.portrait != OUT:
            return max(0.0, fmean(coming) - kept)
        # The portrait's pawn has been trapped: the player sees the next portrait, and may then change that one.
        others = len(coming) - 1
        return fmean(max(0.0, (sum(coming) - hung) / others - hung) for hung in coming) if others else 0.0

    def _with_second_move(self, play: PawnPlay, dice: Sequence[int], pawns: Iterable[int]) -> TurnPlan:
        """The plan of a play followed, in each of its branches, by the best use of the die that is left."""
        spent = {OUT, *self.public.moved, play.moves[0].pawn}
        free = sorted(set(pawns) - spent)
        chance, then = play.won, tuple[Move, ...]()
        for share, result in play.branches:
            seconds = [second for die in dice for second in self._plays(result, free, die)]
            # If the game is decided already, or no pawn can move, there is no second move.
            is_decided = not all(self._sides(result))
            best, second = self._ranked(seconds if seconds and not is_decided else [PawnPlay((), ((1, result),))])[0]
            last = self._finished(best, second) if second.moves or not dice else TurnPlan(best, ())
            chance, then = chance + share * last.chance, last.moves
        is_known = _DRAW not in play.moves and all(result.placement.portrait != OUT for _, result in play.branches)
        is_sure = _DRAW not in play.moves and not then
        return TurnPlan(chance if is_sure else min(chance, WIN_LATER_IN_TURN), play.moves + then * is_known)

    def _sides(self, result: TurnResult) -> tuple[bool, bool]:
        """Whether I may have a pawn left, and whether a rival may."""
        shares = self.value_model.own[result.placement.living]
        return bool(shares.any()), bool((shares < 1).any())

    def _chances(self, results: Sequence[TurnResult]) -> list[float]:
        """The chance of winning once this turn is over. After the last turn, only a game that is won counts."""
        rate = self.value_model.has_survived if self.public.turns_left == 0 else self.value_model.chances
        chances: list[float] = rate(results).astype(float).tolist()
        return chances

    def _ranked(self, plays: Sequence[PawnPlay]) -> list[tuple[float, PawnPlay]]:
        results = [result for play in plays for _, result in play.branches]
        chances = iter(self._chances(results) if results else [])
        rated = [(play.won + sum(share * next(chances) for share, _ in play.branches), play) for play in plays]
        return sorted(rated, key=lambda pair: (-pair[0], len(pair[1].branches)))

    def _plays(self, now: TurnResult, pawns: Iterable[int], count: int) -> Iterable[PawnPlay]:
        for pawn in pawns:
            for square in ends_to_try(now.placement.board, reach(now.placement, pawn, count)):
                yield from self._plays_of(now, Move("move", pawn, count, square))

    def _plays_of(self, now: TurnResult, move: Move) -> list[PawnPlay]:
        placement, board, pawn, square = now.placement, now.placement.board, move.pawn, move.square
        if square == board.door:
            return [PawnPlay((move,), (), float(self.value_model.own[pawn]))]
        kind = ActionKind.LEAD if pawn == placement.portrait else ActionKind.MOVE
        after = now._replace(placement=placement.moved(pawn, square))
        after = self._with_evidence(after, kind, pawn, placement.squares[pawn])
        if board.kinds[square] not in TRAPS:
            return [PawnPlay((move,), ((1, after),))]
        decisions = self._trap_decisions(now.hand, board.kinds[square])
        return [self._at_trap(after, pawn, decision)._replace(moves=(move, decision)) for decision in decisions]

    def _trap_decisions(self, hand: tuple[str, ...], trap: str) -> list[Move]:
        cards = sorted((card for card in hand if card != HIDDEN and springs(card, trap)), key=card_value)
        may_draw = self.public.rules.draw_with_match or not cards
        return [*(Move("trap", card=card) for card in cards[:1]), *[_DRAW] * may_draw, _PASS]

    def _at_trap(self, now: TurnResult, pawn: int, move: Move) -> PawnPlay:
        square = now.placement.squares[pawn]
        if move.verb == "trap":
            return PawnPlay((move,), ((1, without_pawn(now, pawn)._replace(hand=without(now.hand, move.card))),))
        if move.verb == "pass":
            # After a draw, nobody can tell a card that is kept from one that does not match.
            spared = (
                now if self.public.phase is Phase.DRAWN else self._with_evidence(now, ActionKind.SPARE, pawn, square)
            )
            return PawnPlay((move,), ((1, spared),))
        if move.verb == "draw":
            return self._draw(self._with_evidence(now, ActionKind.DRAW, pawn, square), pawn)
        raise unknown_verb(move.verb)

    def _draw(self, now: TurnResult, pawn: int) -> PawnPlay:
        value_model, placement = self.value_model, now.placement
        over = value_model.odds.game_over()
        heirs = [placement.portrait] if placement.portrait != OUT else value_model.next_portraits(placement)
        won = over and over * float(value_model.own[heirs].mean())
        trap = TRAPS.index(placement.board.kinds[placement.squares[pawn]])
        match = 0.0 if pawn in self.view.mine else float(value_model.odds.match[trap])
        branches = (match, without_pawn(now, pawn)), (1 - match, now._replace(hand=(*now.hand, HIDDEN)))
        return PawnPlay((_DRAW,), tuple(((1 - over) * share, result) for share, result in branches if share), won)

    def _with_evidence(self, now: TurnResult, kind: ActionKind, pawn: int, start: int) -> TurnResult:
        """Count what an action suggests about my pawns: looking like the owner costs if I am, and gains if I am not."""
        if not self.value_model.has_secrets:
            return now
        evidence = evidence_of(
            now.placement.board, PublicAction(self.view.seat, kind, pawn, start, now.placement.squares[pawn])
        )
        return now._replace(deception=now.deception + evidence * (-1 if pawn in self.view.mine else 0.5))


def without_pawn(now: TurnResult, pawn: int) -> TurnResult:
    placement = now.placement.moved(pawn, OUT)
    return now._replace(placement=placement._replace(portrait=OUT) if placement.portrait == pawn else placement)
