"""The features of a turn's result, the idea that each belongs to, and their weights."""

from collections.abc import Collection, Iterator, Mapping
from enum import StrEnum
from math import exp
from typing import NamedTuple

from solvers.core.analysis import Turn
from solvers.manor.evaluate.ideas.figures import ROLLS, Figures, alone, among_pawns, traps_against
from solvers.manor.evaluate.ideas.result import TurnResult, Walk
from solvers.manor.evaluate.knowledge import Knowledge
from solvers.manor.evaluate.value_model import next_seat
from solvers.manor.rules.board_cache import board_cache
from solvers.manor.rules.deck import CARDS
from solvers.manor.rules.pieces import TRAPS
from solvers.manor.rules.reach import OUT
from solvers.manor.rules.state import PublicState, View


class Idea(StrEnum):
    """In teaching order."""

    WIN = "take-the-win"
    KILL = "certain-kill"
    DRAW = "draw-for-a-kill"
    FARM = "farm-cards"
    PASSAGE = "passage"
    RIGHT_DIE = "right-die"
    RESCUE = "rescue"
    SAFETY = "count-the-rolls"
    BLOCK = "block"
    SET_UP = "set-up"
    OPENING = "opening"
    RUN = "run"
    HOLD_BACK = "hold-back"
    PORTRAIT = "portrait"
    NEAR_DOOR = "near-the-door"
    DETECTIVE = "detective"


WEIGHTS: Mapping[str, float] = {
    "kill": 1.62,
    "traps on the card": -0.03,
    "chance of a kill": 3.32,
    "card": 0.05,
    "detective": 0.62,
    "rolls at my pawn": -1.52,
    "my pawn near a trap": -0.1,
    "rolls at their pawn": 0.26,
    "their pawn near a trap": 0.61,
    "my pawn near the door": 0.32,
    "their pawn near the door": -0.31,
    "my portrait": 0.05,
    "my heir near the door": 1.2,
    "rolls for my heir": 0.23,
    "their heir near the door": -1.34,
    "rolls for their heir": -2.58,
}
"""In log-odds of winning. `benchmarks/manor_idea_weights.py` fits them to the evaluator's chances.

The fit puts "card", "my pawn near a trap" and "my portrait" close to 0, on the wrong side. They are set just past 0.
"""

ENDING = "ending"
_ALL_WEIGHTS = {**WEIGHTS, ENDING: 100.0}  # nothing makes up for a win
_DANGER = 18  # rolls of 36 that can put a pawn on a trap square
_TRAP_RANGE, _DOOR_RANGE = 4, 7  # the steps over which nearness falls to 1/e


class Term(NamedTuple):
    idea: Idea
    pawn: int  # the one that it is about
    feature: str
    amount: float

    @property
    def score(self) -> float:
        return self.amount * _ALL_WEIGHTS[self.feature]


def total(terms: Iterator[Term], without: Collection[str] = ()) -> float:
    return sum(term.score for term in terms if term.idea not in without)


def is_opening(public: PublicState) -> bool:
    """Whether so many pawns are seated that no trap can be reached in this turn or the next."""
    return len(public.placement.seated) - (len(public.dice) if public.roll else 2) > 1


class Scorer:
    """For the turns from one view. A pawn counts for more, the fewer its side has."""

    def __init__(self, view: View) -> None:
        public = view.public
        self.view, self.known = view, Knowledge(view, next_seat(public))
        self._own = self.known.owners[:, 0].tolist()
        self._my_pawn = 1 / (len(view.mine) + 1)
        self._their_pawn = 1 / (len(public.placement.living) - len(view.mine) + 1)
        self._rivals_play, self._i_play = public.turns_left != 0, public.has_another_turn
        self._is_opening = is_opening(public)
        own = view.mine.intersection(public.placement.living)
        self._in_danger = {pawn for pawn in own if among_pawns(public.placement, pawn, TRAPS).trap_rolls >= _DANGER}

    def terms(self, result: TurnResult) -> Iterator[Term]:
        yield from self.action_terms(result)
        if result.is_over or not self._rivals_play:
            return
        placement = result.placement
        for pawn in placement.living:
            traps = traps_against(pawn in self.view.mine, result.position.hand)
            exact = among_pawns(placement, pawn, traps)
            if pawn in self.view.mine:
                unblocked = alone(placement, pawn, placement.squares[pawn], traps).trap_rolls
                if (saved := unblocked - exact.trap_rolls) > 0:
                    yield Term(Idea.BLOCK, pawn, "rolls at my pawn", -self._my_pawn * saved / ROLLS)
                    exact = exact._replace(trap_rolls=unblocked)
            yield from self.pawn_terms(pawn, exact, pawn == placement.portrait)
        yield from self._portrait_terms(result)

    def action_terms(self, result: TurnResult) -> Iterator[Term]:
        """Those of the door and the traps, which do not depend on where the other pawns stand."""
        if result.is_over:
            last = result.walks[-1].pawn
            yield Term(Idea.WIN, last, ENDING, 1 if result.wins else 2 * self._own[last] - 1)
            return
        used = [walk for walk in result.walks if walk.uses_trap]
        for walk in used:
            if walk.card:
                yield from self._kill_terms(walk)
            else:
                yield from self._draw_terms(result, walk, self._idea_of_draw(result, walk, used))

    def pawn_terms(self, pawn: int, figures: Figures, is_heir: bool) -> Iterator[Term]:
        """A pawn on a trap square has to leave it before it can be caught there, so that is not near."""
        near_trap = exp(-figures.trap_steps / _TRAP_RANGE) if figures.trap_steps else 0.0
        rolls, is_mine = figures.trap_rolls / ROLLS, pawn in self.view.mine
        safety, set_up = (Idea.OPENING, Idea.OPENING) if self._is_opening else (Idea.SAFETY, Idea.SET_UP)
        safety = Idea.RESCUE if pawn in self._in_danger else safety
        if is_mine:
            yield Term(safety, pawn, "rolls at my pawn", self._my_pawn * rolls)
            yield Term(safety, pawn, "my pawn near a trap", self._my_pawn * near_trap)
        elif self._i_play:
            yield Term(set_up, pawn, "rolls at their pawn", self._their_pawn * rolls)
            yield Term(set_up, pawn, "their pawn near a trap", self._their_pawn * near_trap)
        if is_heir:
            yield from self._heir_terms(Idea.RUN if is_mine else Idea.HOLD_BACK, pawn, figures, 1)
        elif self._i_play:
            feature = "my pawn near the door" if is_mine else "their pawn near the door"
            yield Term(Idea.NEAR_DOOR, pawn, feature, exp(-figures.door_steps / _DOOR_RANGE))

    def _heir_terms(self, idea: Idea, pawn: int, figures: Figures, share: float) -> Iterator[Term]:
        near, rolls = share * exp(-figures.door_steps / _DOOR_RANGE), share * figures.door_rolls / ROLLS
        if pawn not in self.view.mine:
            yield Term(idea, pawn, "their heir near the door", near / self.known.rivals)
            yield Term(idea, pawn, "rolls for their heir", rolls / self.known.rivals)
        elif self._i_play:
            yield Term(idea, pawn, "my portrait", share)
            yield Term(idea, pawn, "my heir near the door", near / self.known.rivals)
            yield Term(idea, pawn, "rolls for my heir", rolls / self.known.rivals)

    def _portrait_terms(self, result: TurnResult) -> Iterator[Term]:
        """A portrait that comes down counts as the mean of the next ones, less what its own pawn was worth.

        That worth stays with the idea that had it, so that no change of portrait is credited to a pawn's move.
        """
        before = self.view.public.placement
        if (heir := before.portrait) == OUT or result.placement.portrait != OUT or not result.placement.living:
            return
        idea, was = Idea.PORTRAIT if result.has_swapped else Idea.KILL, among_pawns(before, heir, ())
        yield from self._heir_terms(Idea.RUN if heir in self.view.mine else Idea.HOLD_BACK, heir, was, 1)
        yield from self._heir_terms(idea, heir, was, -1)
        coming = [each.placement for each in result.position.next_portraits()]
        for placement in coming:
            figures = alone(placement, placement.portrait, placement.squares[placement.portrait], ())
            terms = self._heir_terms(idea, placement.portrait, figures, 1 / len(coming))
            yield from (term._replace(pawn=heir) for term in terms)

    def _kill_terms(self, walk: Walk) -> Iterator[Term]:
        is_all_mine = self.view.mine.issuperset(self.view.public.placement.living)  # and only one may survive
        if walk.pawn in self.view.mine and not is_all_mine:
            yield Term(Idea.KILL, walk.pawn, "kill", -self._my_pawn)
        else:
            yield Term(Idea.KILL, walk.pawn, "kill", self._their_pawn)
        yield Term(Idea.KILL, walk.pawn, "traps on the card", len(CARDS[walk.card].traps))

    def _idea_of_draw(self, result: TurnResult, walk: Walk, used: list[Walk]) -> Idea:
        """What a player has to see to find it."""
        if len(used) > 1 and (walk is used[1] or used[1].card):
            return Idea.RIGHT_DIE
        if result.hops(walk):
            return Idea.PASSAGE
        return Idea.FARM if walk.pawn in self.view.mine else Idea.DRAW

    def _draw_terms(self, result: TurnResult, walk: Walk, idea: Idea) -> Iterator[Term]:
        trap = TRAPS.index(result.placement.board.kinds[walk.end])
        match = 0.0 if walk.pawn in self.view.mine else float(self.known.match[trap])
        yield Term(idea, walk.pawn, "chance of a kill", self._their_pawn * match)
        yield Term(idea, walk.pawn, "card", 1 - match)
        if (heir := self.view.public.placement.portrait) != OUT:
            now, soon = self.known.arrivals[0, :2].tolist()
            stake = self._own[heir] - 1 / (self.known.rivals + 1)
            yield Term(Idea.DETECTIVE, heir, "detective", stake * (now + soon))


class Scored(NamedTuple):
    result: TurnResult
    terms: tuple[Term, ...]


@board_cache(32, lambda view: view.public.board)
def scored(view: View, turn: Turn) -> Scored:
    result = TurnResult.of(view, turn)
    return Scored(result, tuple(Scorer(view).terms(result)))
