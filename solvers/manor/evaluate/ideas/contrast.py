"""The fact that shows why one turn beats another by an idea."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from enum import StrEnum
from typing import NamedTuple

from solvers.core.analysis import Turn
from solvers.manor.evaluate.board_tables import FAR
from solvers.manor.evaluate.ideas.figures import Figures, among_pawns, traps_against
from solvers.manor.evaluate.ideas.result import TurnResult, Walk
from solvers.manor.evaluate.ideas.scores import Idea, Scored, scored
from solvers.manor.rules.deck import CARDS
from solvers.manor.rules.reach import OUT, Placement
from solvers.manor.rules.state import View


class Kind(StrEnum):
    """What the better turn does and the other does not. A comment ends with the figure, if there is one."""

    EXIT = "exit"  # it wins by the door
    LAST_TRAP = "last-trap"  # it wins by a trap
    GUESS = "guess"  # it takes out a pawn that is not known to be the player's
    STAY_IN = "stay-in"  # the other turn does that
    KILL = "kill"  # it plays a card on the pawn, and the other turn traps fewer, or another
    SPARE = "spare"  # the other turn traps the player's own pawn
    CHEAP_CARD = "cheap-card"  # both trap the pawn: the kinds of trap on the card that is spent
    DRAW = "draw"  # it draws for a pawn that is not the player's
    FARM = "farm"  # it draws for the player's own pawn
    PASSAGE = "passage"  # it draws after a walk that needs a passage
    BOTH_DICE = "both-dice"  # it uses a trap with each die
    RISK = "risk"  # own pawn: `trap_rolls`
    BLOCK = "block"  # the same, where the pawn stands on the same square after both turns
    AWAY = "away"  # own pawn: `trap_steps`
    THREAT = "threat"  # another's pawn: `trap_rolls`
    LURE = "lure"  # another's pawn: `trap_steps`
    RUN = "run"  # the portrait's pawn, which is the player's: `door_steps`
    BAR_DOOR = "bar-door"  # the portrait's pawn, which is not: `door_rolls`
    HOLD_BACK = "hold-back"  # the same pawn: `door_steps`
    WAIT = "wait"  # own pawn without the portrait: `door_steps`
    PUSH_BACK = "push-back"  # another's pawn without the portrait: `door_steps`
    SWAP = "swap"  # it changes the portrait: that pawn's `door_steps` as things stand
    KEEP = "keep"  # the other turn changes it: the same figure
    HURRY = "hurry"  # it draws more, under the player's own portrait: the detective's steps left
    NO_DRAW = "no-draw"  # it draws less, under another portrait: the same figure


class Contrast(NamedTuple):
    kind: Kind
    pawn: int
    walk: Walk | None = None  # of the better turn: the one that makes the difference, if it moves a pawn to do so
    ours: int = 0  # the figure after the better turn
    theirs: int = 0  # after the other
    now: int = 0
    needs_miss: bool = False  # the figures would differ if a card that is drawn trapped its pawn


class _Measure(NamedTuple):
    kind: Kind
    figure: str  # a field of `Figures`
    sign: int  # 1 if more is better
    is_mine: bool


_MEASURES: Mapping[Idea, tuple[_Measure, ...]] = {
    Idea.SAFETY: (_Measure(Kind.RISK, "trap_rolls", -1, True), _Measure(Kind.AWAY, "trap_steps", 1, True)),
    Idea.RESCUE: (_Measure(Kind.RISK, "trap_rolls", -1, True),),
    Idea.BLOCK: (_Measure(Kind.RISK, "trap_rolls", -1, True),),
    Idea.SET_UP: (_Measure(Kind.THREAT, "trap_rolls", 1, False), _Measure(Kind.LURE, "trap_steps", -1, False)),
    Idea.OPENING: (_Measure(Kind.AWAY, "trap_steps", 1, True), _Measure(Kind.LURE, "trap_steps", -1, False)),
    Idea.RUN: (_Measure(Kind.RUN, "door_steps", -1, True),),
    Idea.HOLD_BACK: (
        _Measure(Kind.BAR_DOOR, "door_rolls", -1, False),
        _Measure(Kind.HOLD_BACK, "door_steps", 1, False),
    ),
    Idea.NEAR_DOOR: (_Measure(Kind.WAIT, "door_steps", -1, True), _Measure(Kind.PUSH_BACK, "door_steps", 1, False)),
}


def contrast(view: View, idea: Idea, better: Turn, worse: Turn) -> Contrast | None:
    """None if no fact of that idea tells the two turns apart."""
    ours, theirs = scored(view, better), scored(view, worse)
    if idea is Idea.WIN:
        return _ending(ours.result, theirs.result)
    if idea is Idea.PORTRAIT:
        return _portrait(ours.result, theirs.result)
    if any(each.result.has_swapped and each.result.dice for each in (ours, theirs)):
        return None  # the dice have yet to be used, and might do anything that the other turn does
    if idea in _MEASURES:
        return next(_measured(idea, ours, theirs), None)
    return _ACTIONS.get(idea, _draw)(idea, ours, theirs)


def figures_of(result: TurnResult, pawn: int, placement: Placement | None = None) -> Figures:
    traps = traps_against(pawn in result.view.mine, result.position.hand)
    return among_pawns(placement or result.placement, pawn, traps)


def _ending(ours: TurnResult, theirs: TurnResult) -> Contrast | None:
    if ours.is_over and not theirs.wins and (ours.wins or not theirs.is_over):
        kind = Kind.GUESS if not ours.wins else Kind.EXIT if ours.exit else Kind.LAST_TRAP
        return Contrast(kind, ours.walks[-1].pawn, ours.walks[-1])
    if theirs.exit and not theirs.wins and not ours.is_over:
        return Contrast(Kind.STAY_IN, theirs.exit.pawn)
    return None


def _portrait(ours: TurnResult, theirs: TurnResult) -> Contrast | None:
    if ours.has_swapped == theirs.has_swapped:
        return None
    placement = ours.view.public.placement
    if (heir := placement.portrait) == OUT:
        return None
    steps = among_pawns(placement, heir, ()).door_steps
    return Contrast(Kind.SWAP if ours.has_swapped else Kind.KEEP, heir, None, steps, steps, steps)


def _kill(_: Idea, better: Scored, worse: Scored) -> Contrast | None:
    ours, theirs, mine = better.result, worse.result, better.result.view.mine
    spent, other_spent = ({walk.pawn: walk for walk in each.walks if walk.card} for each in (ours, theirs))
    for pawn in _by_gain(Idea.KILL, better, worse):
        if pawn in spent and pawn in other_spent:
            kinds = [len(CARDS[each[pawn].card].traps) for each in (spent, other_spent)]
            if kinds[0] < kinds[1]:
                return Contrast(Kind.CHEAP_CARD, pawn, spent[pawn], kinds[0], kinds[1])
        elif pawn in spent:
            return Contrast(Kind.KILL, pawn, spent[pawn])
        elif pawn in other_spent and pawn in mine:
            return Contrast(Kind.SPARE, pawn)
    return None


def _draw(idea: Idea, better: Scored, worse: Scored) -> Contrast | None:
    ours, theirs = better.result, worse.result
    used = {walk.pawn for walk in theirs.walks if walk.uses_trap}
    credited = [term.pawn for term in better.terms if term.idea is idea]
    if idea is Idea.RIGHT_DIE and (not credited or len(used) > 1):
        return None
    walks = ours.walks[::-1] if idea is Idea.RIGHT_DIE else [walk for walk in ours.walks if walk.pawn in credited]
    kind = {Idea.DRAW: Kind.DRAW, Idea.FARM: Kind.FARM, Idea.PASSAGE: Kind.PASSAGE}.get(idea, Kind.BOTH_DICE)
    return next((Contrast(kind, walk.pawn, walk) for walk in walks if walk.draws and walk.pawn not in used), None)


def _detective(_: Idea, better: Scored, worse: Scored) -> Contrast | None:
    view, public = better.result.view, better.result.view.public
    ours, theirs = ([walk for walk in each.result.walks if walk.draws] for each in (better, worse))
    heir, left = public.placement.portrait, public.rules.detective_steps - public.detective
    if heir in view.mine and len(ours) > len(theirs):
        return Contrast(Kind.HURRY, heir, ours[-1], left, left, left)
    if heir not in (OUT, *view.mine) and len(ours) < len(theirs):
        return Contrast(Kind.NO_DRAW, heir, None, left, left, left)
    return None


_ACTIONS: Mapping[Idea, Callable[[Idea, Scored, Scored], Contrast | None]] = {
    Idea.KILL: _kill,
    Idea.DETECTIVE: _detective,
}


def _by_gain(idea: Idea, better: Scored, worse: Scored) -> list[int]:
    """The pawns on which the better turn gains by an idea, the largest gain first."""
    gains = defaultdict[int, float](float)
    for sign, each in ((1, better), (-1, worse)):
        for term in each.terms:
            gains[term.pawn] += sign * term.score * (term.idea is idea)
    return sorted((pawn for pawn, gain in gains.items() if gain > 1e-9), key=lambda pawn: -gains[pawn])


def _measured(idea: Idea, better: Scored, worse: Scored) -> Iterator[Contrast]:
    ours, theirs, view = better.result, worse.result, better.result.view
    if ours.is_over or theirs.is_over:
        return
    results = ours, theirs, TurnResult.before(view)
    for pawn in _by_gain(idea, better, worse):
        is_heir = [each.placement.portrait == pawn for each in (ours, theirs)]
        is_gone = any(each.placement.squares[pawn] == OUT for each in (ours, theirs))
        if is_gone or (idea in (Idea.RUN, Idea.HOLD_BACK) and not all(is_heir)):
            continue
        figures = [figures_of(each, pawn) for each in results]
        for kind, figure, sign, is_mine in _MEASURES[idea]:
            a, b, now = (getattr(each, figure) for each in figures)
            if is_mine == (pawn in view.mine) and sign * (a - b) > 0 and max(a, b, now) < FAR:
                if figure == "trap_steps" and 0 in (a, b):
                    continue  # a pawn on a trap square has to leave it before it can be caught there
                stands_still = ours.placement.squares[pawn] == theirs.placement.squares[pawn]
                walk = _blocker(ours, theirs, pawn, figure) if stands_still else ours.walk_of(pawn)
                needs_miss = any(_depends_on_draw(each, pawn, figure) for each in (ours, theirs))
                if stands_still and kind is Kind.RISK:
                    kind = Kind.BLOCK
                elif idea is Idea.BLOCK:
                    continue  # the pawn moves, which is no block
                yield Contrast(kind, pawn, walk, a, b, now, needs_miss)


def _blocker(ours: TurnResult, theirs: TurnResult, pawn: int, figure: str) -> Walk | None:
    """The walk of another pawn without which the figure would not be what it is."""
    reached = getattr(figures_of(ours, pawn), figure)
    for walk in ours.walks:
        if walk.pawn != pawn and not walk.card and walk not in theirs.walks:
            undone = ours.placement.moved(walk.pawn, walk.start)
            if undone.squares.count(walk.start) == 1 and getattr(figures_of(ours, pawn, undone), figure) != reached:
                return walk
    return None


def _depends_on_draw(result: TurnResult, pawn: int, figure: str) -> bool:
    at_stake = [walk.pawn for walk in result.walks if walk.draws and walk.pawn not in result.view.mine]
    reached = getattr(figures_of(result, pawn), figure)
    return pawn in at_stake or any(
        getattr(figures_of(result, pawn, result.placement.moved(other, OUT)), figure) != reached for other in at_stake
    )
