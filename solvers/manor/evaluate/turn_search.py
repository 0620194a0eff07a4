"""Searches the rest of a turn: both dice, the change of portrait, and the cards with their odds."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from solvers.core.analysis import MOST_ESTIMATED
from solvers.core.tuples import without
from solvers.manor.evaluate.board_tables import Floats, ends_to_try
from solvers.manor.evaluate.clearing import clearing_moves
from solvers.manor.evaluate.plays import DRAW_CARD, PASS, SWAP, Choice, Play, PlayRater, RatedPlay
from solvers.manor.evaluate.square_tables import square_tables_for
from solvers.manor.evaluate.value_model import WIN, Position, ValueModel, next_seat, position_of
from solvers.manor.rules import referee, turn
from solvers.manor.rules.notation import PLAYER_VERBS, Move, unknown_verb
from solvers.manor.rules.reach import OUT, reach
from solvers.manor.rules.state import Phase, View

WIDTH = 6
"""How many first moves are followed by a second, besides those that spring a trap or clear a way."""

_LAST_PLAYS = 4
_PAWNS_AFTER_SWAP = 3  # for each step count, besides the new portrait's


class Plan(NamedTuple):
    prospects: Floats
    moves: tuple[Move, ...]  # as far as the first card to be drawn or portrait to be hung
    later: tuple[Move, ...] = ()  # what follows them, unless the card or the portrait changes it


class _Start(NamedTuple):
    """The play that a plan begins with."""

    play: Play
    dice: tuple[int, ...]  # left after it
    given: tuple[Move, ...] = ()  # the moves that must follow
    prospects: Floats | None = None  # if the turn ended with the play


class TurnSearch:
    """For the player to move, once the dice are rolled."""

    def __init__(self, view: View, worth: Floats | None = None) -> None:
        self.view, self.public, self.now = view, view.public, position_of(view)
        self.rater = PlayRater(ValueModel(view, next_seat(self.public), self.public.turns_left == 0), worth)
        self._free = [pawn for pawn in self.now.placement.living if pawn not in self.public.moved]

    def plans(self, width: int = WIDTH) -> list[Plan]:
        """The best first. Some may be one turn in two orders."""
        public = self.public
        if public.phase in (Phase.TRAP, Phase.DRAWN):
            plans = self._finished([self._start((move,)) for move in referee.legal_moves(self.view)], self._free)
        else:
            firsts = self._first_plays(self.now, self._free)
            starts = [*self._promising(firsts, width), *self._clearing()]
            plans = self._finished(starts, self._free) if starts else [self._passed(self.now)]
            if turn.can_swap(public):
                plans.append(self._swap(firsts))
        plans = [_unproved_if_drawn(plan) for plan in plans]
        return sorted(plans, key=lambda plan: (-self.rater.score(plan.prospects), bool(plan.later), len(plan.moves)))

    def plan_from(self, moves: tuple[Move, ...]) -> Plan:
        """The best turn that begins with these legal moves. Any that follow a draw or a swap are passed over."""
        if moves[0].verb not in PLAYER_VERBS:
            raise unknown_verb(moves[0].verb)
        if moves[0] == SWAP:
            return self._swap(self._first_plays(self.now, self._free))
        if moves[0] == PASS and self.public.phase in (Phase.MOVE, Phase.LATE_PORTRAIT):
            return self._passed(self.now)
        return _unproved_if_drawn(self._finished([self._start(moves)], self._free)[0])

    def _start(self, moves: tuple[Move, ...]) -> _Start:
        first, public = moves[0], self.public
        if first.verb != "move":
            play = self.rater.at_trap(self.now, public.moved[-1], first)
        else:
            play = self.rater.best_plays([_given_choice(self.now, moves)])[0].play
        return _Start(play, self._dice_after(first), () if DRAW_CARD in play.moves else moves[len(play.moves) :])

    def _dice_after(self, move: Move) -> tuple[int, ...]:
        dice = self.public.dice
        return dice if move.verb != "move" else without(dice, move.steps) if move.steps in dice else ()

    def _choices(self, position: Position, pawns: Iterable[int], counts: Iterable[int]) -> Iterator[Choice]:
        placement = position.placement
        for steps in counts:
            for pawn in pawns:
                if ends := ends_to_try(placement.board, reach(placement, pawn, steps)):
                    yield Choice(position, pawn, steps, ends)

    def _first_plays(self, position: Position, pawns: Collection[int]) -> list[RatedPlay]:
        """For each pawn and step count, the best on a trap and the best elsewhere, as if the turn ended there."""
        traps, choices = self.public.board.traps, []
        for choice in self._choices(position, pawns, self.public.step_counts):
            on_traps = [end for end in choice.ends if traps >> end & 1]
            parts = on_traps, [end for end in choice.ends if end not in on_traps]
            is_eager = bool(self._dice_after(Move("move", steps=choice.steps)))
            choices += [choice._replace(ends=ends, is_eager=is_eager) for ends in parts if ends]
        rated = self.rater.best_plays(choices)
        return sorted(rated, key=lambda each: -each.score)

    def _promising(self, firsts: Sequence[RatedPlay], width: int) -> list[_Start]:
        starts = []
        for steps in self.public.step_counts:
            plays = [each for each in firsts if each.play.moves[0].steps == steps]
            is_last = len(self.public.dice) < 2 or steps not in self.public.dice
            most = _LAST_PLAYS if is_last else max(1, width // 2)
            followed = plays[:most] + [each for each in plays[most:] if each.play.moves[-1].verb == "trap"]
            starts += [_Start(play, self._dice_after(play.moves[0]), (), prospects) for _, play, prospects in followed]
        return starts

    def _clearing(self) -> list[_Start]:
        dice, placement = self.public.dice, self.now.placement
        if len(dice) < 2:
            return []
        square_tables_for(placement.board).fill(np.array(placement.squares))
        choices = [
            Choice(self.now, pawn, steps, ends_to_try(placement.board, ends))
            for steps, other in dict.fromkeys([dice, dice[::-1]])
            for pawn, ends in clearing_moves(placement, self.view.mine, steps, other)
        ]
        plays = {each.play.moves: each.play for each in self.rater.best_plays(choices)}
        return [_Start(play, self._dice_after(play.moves[0])) for play in plays.values()]

    def _passed(self, position: Position) -> Plan:
        return Plan(self.rater.prospects([position])[0], (PASS,))

    def _swap(self, firsts: Sequence[RatedPlay]) -> Plan:
        """The mean over the portraits that may come. After each, only the pawns with the best moves now are tried."""
        coming = self.now.next_portraits()
        if not firsts:
            return Plan(_short_of_certain(self.rater.prospects(coming).mean(axis=0)), (SWAP,))
        moves = [each.play.moves[0] for each in firsts]
        by_count = ([move.pawn for move in moves if move.steps == steps] for steps in self.public.step_counts)
        tried = {pawn for pawns in by_count for pawn in pawns[:_PAWNS_AFTER_SWAP]}
        best = []
        for position in coming:
            is_short = len(position.placement.seated) == 1
            pawns = self._free if is_short else sorted(tried | {position.placement.portrait} - {*self.public.moved})
            starts = self._promising(self._first_plays(position, pawns), 1)
            plans = self._finished(starts, pawns, has_swapped=True) if starts else [self._passed(position)]
            best.append(max((plan.prospects for plan in plans), key=self.rater.score))
        return Plan(_short_of_certain(np.mean(best, axis=0)), (SWAP,))

    def _finished(self, starts: Sequence[_Start], pawns: Collection[int], has_swapped: bool = False) -> list[Plan]:
        """Each play followed, in each of its branches, by the best use of the die that is left."""
        may_swap = self.public.may_swap_late and not has_swapped
        plans, open_starts = [], []
        for start in {start.play.moves: start for start in starts}.values():
            if start.dice or may_swap or start.prospects is None:
                open_starts.append(start)
            else:
                plans.append(Plan(start.prospects, start.play.moves))
        seconds = iter(self._second_plays(open_starts, pawns, may_swap))
        return plans + [_joined(start.play, [next(seconds) for _ in start.play.branches]) for start in open_starts]

    def _second_plays(self, starts: Sequence[_Start], pawns: Collection[int], may_swap: bool) -> Iterator[RatedPlay]:
        """One for each branch of each start. It has no moves if none can be made."""
        branches = [(start, position) for start in starts for _, position in start.play.branches]
        choices = [self._second_choices(start, position, pawns) for start, position in branches]
        rated = iter(self.rater.best_plays([choice for each in choices for choice in each]))
        stopped = [position for (_, position), options in zip(branches, choices, strict=True) if not options]
        as_they_stand = iter(self.rater.prospects(stopped) if stopped else ())
        for (start, position), options in zip(branches, choices, strict=True):
            if options:
                second = max((next(rated) for _ in options), key=lambda each: each.score)
            else:
                second = RatedPlay(0.0, Play((), ((1, position),)), next(as_they_stand))
            is_choice_due = may_swap and (options or not start.dice)
            yield self._with_late_choice(second, start.given[len(second.play.moves) :]) if is_choice_due else second

    def _is_over(self, position: Position) -> bool:
        """Whether a trap has ended the game, or the player's part in it."""
        shares = self.rater.model.own[position.placement.living].tolist()
        has_won = len(shares) <= 1 or (min(shares) == 1 and not self.public.rules.face_down)
        return len(shares) < len(self.now.placement.living) and (has_won or not any(shares))

    def _second_choices(self, start: _Start, position: Position, pawns: Collection[int]) -> list[Choice]:
        if not start.dice or self._is_over(position):
            return []
        if start.given and start.given[0].verb == "move":
            return [_given_choice(position, start.given)]
        return list(self._choices(position, [pawn for pawn in pawns if pawn != start.play.moves[0].pawn], start.dice))

    def _with_late_choice(self, last: RatedPlay, given: tuple[Move, ...]) -> RatedPlay:
        """The turn's last play, and then the better of leaving the portrait and changing it."""
        moves, prospects = last.play.moves, last.prospects
        for share, position in last.play.branches:
            if position.placement.portrait != OUT and not self._is_over(position):
                table = self.rater.prospects([position, *position.next_portraits()])
                gain = table[1:].mean(axis=0) - table[0]
                swaps = given[0] == SWAP if given else gain @ self.rater.worth > 0
                prospects = prospects + share * gain * swaps
                moves += () if DRAW_CARD in moves else (SWAP if swaps else PASS,)
        return RatedPlay(last.score, last.play._replace(moves=moves), prospects)


def _given_choice(position: Position, moves: tuple[Move, ...]) -> Choice:
    """The choice that leaves only the first of these moves, and the next if that is the decision at its trap."""
    move = moves[0]
    return Choice(position, move.pawn, move.steps, [move.square], moves[1] if len(moves) > 1 else None)


def _joined(first: Play, seconds: Sequence[RatedPlay]) -> Plan:
    prospects = first.ended + sum(
        share * second.prospects for (share, _), second in zip(first.branches, seconds, strict=True)
    )
    then = seconds[-1].play.moves if seconds else ()
    has_chance = DRAW_CARD in first.moves or any(
        move.verb == "trap" and first.branches[0][1].placement.portrait == OUT for move in first.moves
    )
    return Plan(prospects, first.moves, then) if has_chance else Plan(prospects, first.moves + then)


def _unproved_if_drawn(plan: Plan) -> Plan:
    """The odds of a draw are rounded, so they prove nothing."""
    return plan._replace(prospects=_short_of_certain(plan.prospects)) if DRAW_CARD in plan.moves + plan.later else plan


def _short_of_certain(prospects: Floats) -> Floats:
    return np.array([min(prospects[WIN], MOST_ESTIMATED), *prospects[1:]])
