"""The evaluator: whole turns in any phase, valued by the network, unless a proof says more."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice

from solvers.chests.evaluate import activations, fights, proofs, ranged, set_up_plans, valuing
from solvers.chests.evaluate.activations import Line
from solvers.chests.evaluate.network.value_model import DRAW, DRAW_WORTH, LEAD_UNIT, LEADS, POINT_WORTH
from solvers.chests.evaluate.outcomes import Outcome, outcomes, with_initiative
from solvers.chests.evaluate.simulator.roster import Floats
from solvers.chests.rules import actions, move_sample, notation, referee, scoring
from solvers.chests.rules.combat import CombatCard
from solvers.chests.rules.game import GAME
from solvers.chests.rules.pieces import CHESTS
from solvers.chests.rules.state import Phase, State
from solvers.chests.rules.verbs import PlayedBy
from solvers.chests.solve.settled import Settled, settled
from solvers.core.analysis import (
    QUICK,
    USUAL,
    Analysis,
    Comparison,
    Evaluator,
    Measure,
    Outlook,
    Turn,
    estimated,
    ranked,
)

_ERROR, _GAP_ERROR = 0.05, 0.03  # of a chance, and of the gap between two turns, at even odds
_LIFE_WORTH = 0.003  # of a point of life that a turn takes or saves, beyond what the network makes of it
_PREPARATION_WORTH = 0.004  # of what `ranged` counts as a point of life
_CONDITIONAL_MARGIN = 0.1  # a win that is proved unless a rival fights is preferred, if no estimate is this much better
_LINES, _OTHER_LINES = 4, 1


@dataclass(frozen=True)
class ChestsTurn(Turn):
    chest: int | None = None  # that its first move is for
    forces_win: bool = False  # perhaps with a condition, which `settled.forced_win` gives


class ChestsEvaluator(Evaluator[State, State]):
    def search(self, view: State, effort: float, /) -> Analysis:
        proof = _proof(view, view.decider)
        forced = proofs.proved_line(view, proof) if proof else None
        lines = _lines(view, effort)
        if forced:
            lines = [forced, *(line for line in lines if line.moves[: len(forced.moves)] != forced.moves)]
        turns = _valued(view, lines, effort)
        if view.phase is Phase.SCENERY:
            turns = _finishable(view, turns)
        if proof and forced:
            turns[0] = _with_proof(turns, proof)
        error = _GAP_ERROR * _error_scale(max(turn.outlook.win for turn in turns))
        return ranked(turns, error, is_settled=bool(proof and proof.proved))

    def judge(
        self, view: State, moves: Sequence[str], effort: float = USUAL, *, known: Analysis | None = None
    ) -> Comparison:
        """What the referee enters is no choice of a player's, so it loses nothing."""
        if notation.verb_in(moves[0]).played_by is not PlayedBy.REFEREE:
            return super().judge(view, moves, effort, known=known)
        turn = Turn(tuple(moves[:1]), self.verdict(GAME.apply(view, moves[0]), view.decider))
        return Comparison(turn, turn, 0.0, 0.0)

    def best_turn_from(self, view: State, moves: tuple[str, ...], effort: float, /) -> Turn:
        if view.phase is Phase.DEFEND:
            return _valued(view, [Line((notation.parse(view, moves[0]),), view)], effort)[0]
        line = Line((), view)
        for text in moves:
            move = notation.parse(line.end, GAME.normalize_move(line.end, text))
            line = Line((*line.moves, move), referee.apply(line.end, move))
        lines = activations.promising_lines(line, _count(_LINES, effort) // 2) if line.goes_on else [line]
        return ranked(_valued(view, lines, effort), 0).best

    def outlook(self, view: State, seat: int, /) -> Outlook:
        found = valuing.expected([outcomes(view)], QUICK) if view.chests else valuing.before_the_deal([view])
        outlook, proof = _outlook(view, found[:, 0], seat), _proof(view, seat)
        return proofs.certain(outlook, proof) if proof and proof.proved else outlook

    def final_outlook(self, view: State, seat: int, /) -> Outlook:
        measures = _measures(scoring.lead(view.score, seat), 0, 0)
        return Outlook(float(view.winner == seat), float(not view.winner), 0, True, measures, DRAW_WORTH)

    def luck(self, before: State, after: State, seat: int, /) -> float:
        if not after.chests:
            return 0.0
        was, now = (valuing.at_a_glance(with_initiative(outcomes(state))) for state in (before, after))
        return float(now[seat - 1] - was[seat - 1])


EVALUATOR = ChestsEvaluator(GAME)


_proof = lru_cache(maxsize=16)(settled)


def _with_proof(turns: Sequence[ChestsTurn], proof: Settled) -> ChestsTurn:
    """The first turn, which the proof needs, valued so that it comes first if it should."""
    forced, best = turns[0], max((turn.outlook for turn in turns), key=lambda outlook: outlook.value)
    if proof.proved:
        outlook = proofs.certain(best, proof)
    else:
        outlook = best if best.value - forced.outlook.value < _CONDITIONAL_MARGIN else forced.outlook
    return replace(forced, outlook=outlook, forces_win=proof.result == "win")


def _count(usual: int, effort: float) -> int:
    return max(2, round(usual * min(effort, 16) ** 0.4))


def _lines(view: State, effort: float) -> list[Line]:
    start = Line((), view)
    if view.phase is Phase.ACT:
        others = activations.other_lines(start, _OTHER_LINES + (effort > USUAL)) if view.core.ranged else ()
        return list(dict.fromkeys([*activations.promising_lines(start, _count(_LINES, effort)), *others]))
    moves = move_sample.legal_moves(view) if view.chests else set_up_plans.placements(view)
    # The defender's view lacks the attacker's card, so its own cannot be played yet.
    return [Line((move,), view if view.phase is Phase.DEFEND else referee.apply(view, move)) for move in moves]


def _valued(view: State, lines: Sequence[Line], effort: float) -> list[ChestsTurn]:
    ends = [list(_outcomes(view, line)) if view.chests else [] for line in lines]
    found = valuing.expected(ends, effort) if view.chests else valuing.before_the_deal([line.end for line in lines])
    turns, proof = [], _proof(view, view.decider)
    for line, column, after in zip(lines, found.T, ends, strict=True):
        outlook = _outlook(view, column, view.decider, _life_gained(view, after), _preparation(view, line))
        if proof and proof.proved:
            outlook = proofs.after_line(view, proof, line, outlook)
        moves = tuple(notation.format_move(view, move) for move in line.moves)
        turns.append(ChestsTurn(moves, outlook, _chest_of(line), forces_win=outlook.is_proved_win))
    return turns


def _chest_of(line: Line) -> int | None:
    """The chest that a line's first move is for. A model is deployed for the nearest."""
    move = line.moves[0]
    if move.verb != "deploy" or move.point is None:
        return line.chest
    return min(range(len(CHESTS)), key=lambda chest: math.dist(move.point or CHESTS[chest], CHESTS[chest]))


def _outcomes(view: State, line: Line) -> Iterator[Outcome]:
    """A combat card meets the other side's best mix, never the card that it has chosen."""
    if view.phase is Phase.DEFEND and view.fight:
        card = CombatCard(line.moves[0].word)
        for other, share in fights.card_mix(view._replace(phase=Phase.ATTACK)).items():
            if share:
                guess = view._replace(fight=view.fight._replace(card=other))
                yield from outcomes(actions.play_card(guess, card), share)
    elif line.end.phase is Phase.DEFEND:
        for other, share in fights.card_mix(line.end).items():
            if share:
                yield from outcomes(actions.play_card(line.end, other), share)
    else:
        yield from outcomes(line.end)


def _life_gained(view: State, ends: Iterable[Outcome]) -> float:
    """The life that the rivals are expected to lose, less that of the mover."""
    return sum(
        chance * (now.wounds - was.wounds) * (-1 if was.seat == view.decider else 1)
        for chance, end in ends
        for was, now in zip(view.models, end.models, strict=True)
    )


def _preparation(view: State, line: Line) -> float:
    """What a turn gains that the network does not see: concentration, components, changed statistics and cover."""
    return ranged.preparation(view, line.moves, line.end) if view.phase is Phase.ACT and view.core.ranged else 0.0


def _outlook(view: State, prospects: Floats, seat: int, life: float = 0.0, preparation: float = 0.0) -> Outlook:
    win = estimated(float(prospects[seat - 1]))
    measures = _measures(float(prospects[LEADS + seat - 1]) * LEAD_UNIT, life, preparation)
    draw = min(estimated(float(prospects[DRAW])), 1 - win)
    return Outlook(win, draw, _ERROR * _error_scale(win), False, measures, DRAW_WORTH)


def _measures(lead: float, life: float, preparation: float) -> tuple[Measure, ...]:
    return (
        Measure("points", lead, POINT_WORTH),
        Measure("life", life, _LIFE_WORTH),
        Measure("preparation", preparation, _PREPARATION_WORTH),
    )


def _error_scale(chance: float) -> float:
    """The factor by which an error shrinks, from 1 at even odds to 0 at certainty."""
    return 2 * math.sqrt(max(0.0, chance * (1 - chance)))


def _finishable(view: State, turns: Iterable[ChestsTurn]) -> list[ChestsTurn]:
    """The three best placements after which the table can still be finished. Finding that out is slow."""
    best_first = sorted(turns, key=lambda turn: -turn.outlook.value)
    return list(
        islice((t for t in best_first if set_up_plans.can_be_finished(view, notation.parse(view, t.moves[0]))), 3)
    )
