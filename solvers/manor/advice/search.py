"""The rest of a turn, searched: both dice, the portrait, and the cards with their odds."""

from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

from solvers.core.tuples import without
from solvers.manor import rules, turn
from solvers.manor.advice.belief import tell
from solvers.manor.advice.cards import UNKNOWN, worth
from solvers.manor.advice.judge import Judge, Outlook
from solvers.manor.notation import Move
from solvers.manor.pieces import TRAPS, springs
from solvers.manor.reach import OUT, reach
from solvers.manor.state import Act, Deed, Phase, View

WIDTH = 8
"""How many first moves are followed by a second."""

SURE = 1 - 1e-9
"""The value of a win later in the turn, which must not tie with a win on the spot."""

_FOLLOWERS = 4  # pawns tried for the second die, besides the portrait's
_PASS, _DRAW, _SWAP = Move("pass"), Move("draw"), Move("portrait")


class Step(NamedTuple):
    """One pawn's move with what is done at its trap, and where that leads."""

    moves: tuple[Move, ...]
    branches: tuple[tuple[float, Outlook], ...]  # with their chances; the game ends in the rest
    won: float = 0.0  # the chance that it ends in my favour


class Plan(NamedTuple):
    chance: float
    moves: tuple[Move, ...]  # as far as the first card to be drawn or portrait to be hung


class Search:
    def __init__(self, view: View) -> None:
        self.view, self.public, self.judge = view, view.public, Judge(view)
        self.now = Outlook(view.public.floor, view.hand)

    def plans(self, width: int = WIDTH) -> list[Plan]:
        """The best first. No two begin with the same move."""
        public = self.public
        if public.phase is Phase.MOVE:
            plans = self._turns(self.now, width)
            if turn.can_swap(public):
                plans.append(self._swap())
        elif public.phase in (Phase.TRAP, Phase.DRAWN):
            steps = [self._at_trap(self.now, public.moved[-1], move) for move in rules.legal_moves(self.view)]
            plans = [self._followed(step, public.dice, public.floor.living) for step in steps]
        else:
            plans = [Plan(self.before_roll(), (Move("roll"),))]
        return sorted(plans, key=lambda plan: -plan.chance)

    def plan_after(self, move: Move) -> Plan:
        """The best turn that begins with a legal move. Every pawn is tried for the other die."""
        public = self.public
        if move.verb != "move":
            return next(plan for plan in self.plans(1) if plan.moves[0] == move)
        left = without(public.dice, move.steps) if move.steps in public.dice else ()
        steps = (step for step in self._steps(self.now, [move.pawn], move.steps) if step.moves[0] == move)
        return max((self._followed(step, left, public.floor.living) for step in steps), key=lambda plan: plan.chance)

    def before_roll(self) -> float:
        return float(self.judge.chances([self.now], self.public.seat == self.view.seat)[0])

    def _turns(self, now: Outlook, width: int) -> list[Plan]:
        """Every move is judged alone. The best for each pawn and die are kept, and the best of those followed up."""
        public = self.public
        pawns = [pawn for pawn in now.floor.living if pawn not in public.moved]
        ranked = self._ranked([step for count in public.counts for step in self._steps(now, pawns, count)])
        if not ranked:
            return [Plan(float(self.judge.chances([now])[0]), (_PASS,))]
        leaders: dict[tuple[int, int], tuple[float, Step]] = {}
        for chance, step in ranked:
            leaders.setdefault((step.moves[0].pawn, step.moves[0].steps), (chance, step))
        plans = []
        for count in public.counts:
            firsts = [leader for (_, steps), leader in leaders.items() if steps == count]
            left = without(public.dice, count) if count in public.dice else ()
            if not left:
                plans += [Plan(chance, step.moves) for chance, step in firsts]
                continue
            followers = [pawn for pawn, steps in leaders if steps in left][:_FOLLOWERS]
            # A pawn that must wait has no rank yet, and may be free after the first move.
            tried = pawns if len(now.floor.seated) == 1 or len(followers) < 2 else [*followers, now.floor.portrait]
            plans += [self._followed(step, left, tried) for _, step in firsts[: max(1, width // 2)]]
        return plans

    def _swap(self) -> Plan:
        floor = self.now.floor
        now = self._telling(self.now, Act.SWAP, floor.portrait, floor.squares[floor.portrait])
        hung = (now._replace(floor=floor._replace(portrait=pawn)) for pawn in self.judge.next_portraits(floor))
        chance = fmean(max(plan.chance for plan in self._turns(outlook, 1)) for outlook in hung)
        return Plan(min(chance, SURE), (_SWAP,))

    def _followed(self, step: Step, dice: Sequence[int], pawns: Iterable[int]) -> Plan:
        """A step, and in each of its branches the best use of the die that is left."""
        spent = {OUT, *self.public.moved, step.moves[0].pawn}
        free = sorted(set(pawns) - spent)
        chance, then = step.won, tuple[Move, ...]()
        for share, outlook in step.branches:
            seconds = [second for die in dice for second in self._steps(outlook, free, die)]
            # Where the game is decided already, or no pawn can move, the first step stands alone.
            is_decided = not all(self._sides(outlook))
            best, second = self._ranked(seconds if seconds and not is_decided else [Step((), ((1, outlook),))])[0]
            chance, then = chance + share * best, second.moves
        is_known = _DRAW not in step.moves and all(outlook.floor.portrait != OUT for _, outlook in step.branches)
        is_sure = _DRAW not in step.moves and not then
        return Plan(chance if is_sure else min(chance, SURE), step.moves + then * is_known)

    def _sides(self, outlook: Outlook) -> tuple[bool, bool]:
        """Whether I may have a pawn left, and whether a rival may."""
        shares = self.judge.own[outlook.floor.living]
        return bool(shares.any()), bool((shares < 1).any())

    def _ranked(self, steps: Sequence[Step]) -> list[tuple[float, Step]]:
        outlooks = [outlook for step in steps for _, outlook in step.branches]
        chances = iter(self.judge.chances(outlooks).tolist() if outlooks else [])
        rated = [(step.won + sum(share * next(chances) for share, _ in step.branches), step) for step in steps]
        return sorted(rated, key=lambda pair: (-pair[0], len(pair[1].branches)))

    def _steps(self, now: Outlook, pawns: Iterable[int], count: int) -> Iterable[Step]:
        floor, board = now.floor, now.floor.board
        for pawn in pawns:
            act = Act.LEAD if pawn == floor.portrait else Act.MOVE
            for square in reach(floor, pawn, count):
                move = Move("move", pawn, count, square)
                after = Outlook(floor.moved(pawn, square), now.hand, now.cover)
                after = self._telling(after, act, pawn, floor.squares[pawn])
                if square == board.door:
                    yield Step((move,), (), float(self.judge.own[pawn]))
                elif board.traps >> square & 1:
                    for choice in self._choices(now.hand, board.kinds[square]):
                        step = self._at_trap(after, pawn, choice)
                        yield step._replace(moves=(move, choice))
                else:
                    yield Step((move,), ((1, after),))

    def _choices(self, hand: tuple[str, ...], trap: str) -> list[Move]:
        cards = sorted((card for card in hand if springs(card, trap)), key=worth)
        may_draw = self.public.rules.draw_with_match or not cards
        return [*(Move("trap", card=card) for card in cards[:1]), *[_DRAW] * may_draw, _PASS]

    def _at_trap(self, now: Outlook, pawn: int, move: Move) -> Step:
        square = now.floor.squares[pawn]
        if move.verb == "trap":
            return Step((move,), ((1, sprung(now, pawn)._replace(hand=without(now.hand, move.card))),))
        if move.verb == "pass":
            # After a draw, nobody can tell a card that is kept from one that does not match.
            spared = now if self.public.phase is Phase.DRAWN else self._telling(now, Act.SPARE, pawn, square)
            return Step((move,), ((1, spared),))
        return self._draw(self._telling(now, Act.DRAW, pawn, square), pawn)

    def _draw(self, now: Outlook, pawn: int) -> Step:
        judge, floor = self.judge, now.floor
        over = judge.odds.game_over()
        heirs = [floor.portrait] if floor.portrait != OUT else judge.next_portraits(floor)
        won = over and over * float(judge.own[heirs].mean())
        trap = TRAPS.index(floor.board.kinds[floor.squares[pawn]])
        match = 0.0 if pawn in self.view.mine else float(judge.odds.match[trap])
        branches = (match, sprung(now, pawn)), (1 - match, now._replace(hand=(*now.hand, UNKNOWN)))
        return Step((_DRAW,), tuple(((1 - over) * share, outlook) for share, outlook in branches if share), won)

    def _telling(self, now: Outlook, act: Act, pawn: int, start: int) -> Outlook:
        """A deed that points to me costs cover if the pawn is mine, and gains some if it is not."""
        if not self.judge.has_secrets:
            return now
        evidence = tell(now.floor.board, Deed(self.view.seat, act, pawn, start, now.floor.squares[pawn]))
        return now._replace(cover=now.cover + evidence * (-1 if pawn in self.view.mine else 0.5))


def sprung(now: Outlook, pawn: int) -> Outlook:
    floor = now.floor.moved(pawn, OUT)
    return now._replace(floor=floor._replace(portrait=OUT) if floor.portrait == pawn else floor)
