"""Moves side by side: the hint's move with its next best, and any move beside the hint's."""

from dataclasses import replace

from solvers.chests import actions, notation, rules
from solvers.chests.advice import chances, fights
from solvers.chests.advice.choice import Choice, choices, choose
from solvers.chests.advice.features import playouts
from solvers.chests.advice.reasons import Advice, RunnerUp, explained
from solvers.chests.combat import Card
from solvers.chests.game import GAME
from solvers.chests.notation import Move
from solvers.chests.state import Phase, State
from solvers.core.evaluator import Comparison, Estimate

_PROVED = 0.95  # the proof leaves out fighting
_REFEREE = ("wounds", "place")


def advise(view: State) -> Advice:
    """The same view always gets the same advice. It raises ValueError if chance is to move or the game is over."""
    ranked = choices(view)
    best = next(ranked)
    estimate = _estimate(_chance_of(view, best))
    advice = replace(explained(view, *best), estimate=estimate)
    other = next((choice.move for choice in ranked if choice.move != best.move), None)
    if other is None:
        return advice
    beside = _beside(view, other, best)
    return replace(advice, runner_up=RunnerUp(other, min(beside.played, estimate.chance), not beside.is_mistake))


class ChestsAppraiser:
    def chance(self, state: State, seat: int, /) -> Estimate:
        return _estimate(chances.chance(state, seat))

    def compare(self, view: State, move: str, /) -> Comparison:
        played = notation.parse(view, GAME.normalize_move(view, move))
        if not view.chests or played.verb in _REFEREE:
            return _sound(chances.chance(rules.apply(view, played), view.decider))
        return _beside(view, played, choose(view))

    def luck(self, before: State, after: State, seat: int, /) -> float:
        return chances.chance(after, seat) - chances.chance(before, seat)


EVALUATOR = ChestsAppraiser()


def _estimate(chance: float) -> Estimate:
    return Estimate(chance, chances.model().error * chances.spread(chance))


def _margin(chance: float) -> float:
    return chances.model().margin * chances.spread(chance)


def _sound(chance: float) -> Comparison:
    return Comparison(chance, chance, None, _margin(chance))


def _beside(view: State, move: Move, best: Choice) -> Comparison:
    most = _chance_of(view, best)
    if move == best.move or (best.proved and _still_wins(view, move)):
        return _sound(most)
    played = _chance_after(view, move)
    if played >= most or (move.verb == "card" and fights.card_mix(view)[Card(move.word)]):
        return _sound(played)
    return Comparison(played, most, notation.written(view, best.move), _margin((played + most) / 2))


def _still_wins(view: State, move: Move) -> bool:
    """Only one forced win is proved, so another move is given the benefit of the doubt if every playout wins."""
    after = rules.apply(view, move)
    return after.winner == view.seat or (after.phase is Phase.ACT and playouts(after, view.seat).wins == 1)


def _chance_of(view: State, choice: Choice) -> float:
    return max(_chance_after(view, choice.move), _PROVED * choice.proved)


def _chance_after(view: State, move: Move) -> float:
    """A combat card is played against the other side's best mix, never against the card that it has chosen."""
    if view.phase is Phase.DEFEND and view.fight:
        mix = fights.card_mix(view._replace(phase=Phase.ATTACK)).items()
        guesses = ((share, view._replace(fight=view.fight._replace(card=card))) for card, share in mix if share)
        return chances.mean(((share, rules.apply(guess, move)) for share, guess in guesses), view.decider)
    after = rules.apply(view, move)
    if after.phase is Phase.DEFEND:
        mix = fights.card_mix(after).items()
        return chances.mean(((share, actions.choose(after, card)) for card, share in mix if share), view.decider)
    return chances.chance(after, view.decider)
