"""The evaluator and the hint: a seat's chance of winning, the best move, and how any other move compares with it."""

from dataclasses import replace

from solvers.chests.evaluate import fights, win_chance
from solvers.chests.evaluate.features import playouts
from solvers.chests.evaluate.ranking import RankedMove, best_move, ranked_moves
from solvers.chests.evaluate.reasons import Advice, RunnerUp, explain
from solvers.chests.rules import actions, notation, referee
from solvers.chests.rules.combat import CombatCard
from solvers.chests.rules.game import GAME
from solvers.chests.rules.notation import Move
from solvers.chests.rules.state import Phase, State
from solvers.chests.rules.verbs import PlayedBy, verb_named
from solvers.core.evaluator import Comparison, Estimate

_PROVED_CHANCE = 0.95  # the proof leaves out fighting


def advise(view: State) -> Advice:
    """The best move, with its reason and the next best. The same view always gets the same advice.

    It raises ValueError if chance is to move or the game is over.
    """
    ranked = ranked_moves(view)
    best = next(ranked)
    estimate = _estimate(_chance_of(view, best))
    advice = replace(explain(view, *best), estimate=estimate)
    other = next((ranked_move.move for ranked_move in ranked if ranked_move.move != best.move), None)
    if other is None:
        return advice
    comparison = _compare_with_best(view, other, best)
    return replace(
        advice, runner_up=RunnerUp(other, min(comparison.played, estimate.chance), not comparison.is_mistake)
    )


class ChestsEvaluator:
    def chance(self, state: State, seat: int, /) -> Estimate:
        return _estimate(win_chance.chance(state, seat))

    def compare(self, view: State, move: str, /) -> Comparison:
        played = notation.parse(view, GAME.normalize_move(view, move))
        if not view.chests or verb_named(played.verb).played_by is PlayedBy.REFEREE:
            return _no_loss(win_chance.chance(referee.apply(view, played), view.decider))
        return _compare_with_best(view, played, best_move(view))

    def luck(self, before: State, after: State, seat: int, /) -> float:
        return win_chance.chance(after, seat) - win_chance.chance(before, seat)


EVALUATOR = ChestsEvaluator()


def _estimate(chance: float) -> Estimate:
    return Estimate(chance, win_chance.win_model().error * win_chance.error_scale(chance))


def _margin(chance: float) -> float:
    return win_chance.win_model().margin * win_chance.error_scale(chance)


def _no_loss(chance: float) -> Comparison:
    """The comparison for a move that loses nothing."""
    return Comparison(chance, chance, None, _margin(chance))


def _compare_with_best(view: State, move: Move, best: RankedMove) -> Comparison:
    best_chance = _chance_of(view, best)
    if move == best.move or (best.proved and _still_wins(view, move)):
        return _no_loss(best_chance)
    played = _chance_after(view, move)
    if played >= best_chance or (move.verb == "card" and fights.card_mix(view)[CombatCard(move.word)]):
        return _no_loss(played)
    return Comparison(played, best_chance, notation.format_move(view, best.move), _margin((played + best_chance) / 2))


def _still_wins(view: State, move: Move) -> bool:
    """Whether every playout wins after a move. Only one forced win is proved, so this is how others are accepted."""
    after = referee.apply(view, move)
    return after.winner == view.seat or (after.phase is Phase.ACT and playouts(after, view.seat).wins == 1)


def _chance_of(view: State, ranked_move: RankedMove) -> float:
    return max(_chance_after(view, ranked_move.move), _PROVED_CHANCE * ranked_move.proved)


def _chance_after(view: State, move: Move) -> float:
    """The mover's chance after a move. A combat card meets the other side's best mix, never the card it has chosen."""
    if view.phase is Phase.DEFEND and view.fight:
        mix = fights.card_mix(view._replace(phase=Phase.ATTACK)).items()
        guesses = ((share, view._replace(fight=view.fight._replace(card=card))) for card, share in mix if share)
        return win_chance.mean_chance(((share, referee.apply(guess, move)) for share, guess in guesses), view.decider)
    after = referee.apply(view, move)
    if after.phase is Phase.DEFEND:
        mix = fights.card_mix(after).items()
        return win_chance.mean_chance(
            ((share, actions.play_card(after, card)) for card, share in mix if share), view.decider
        )
    return win_chance.chance(after, view.decider)
