"""Plays a fast battle to its end with simple heuristics, to see who would win."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from solvers.chests.evaluate.medium.fast_battle import CardGroup, FastBattle, FastModel
from solvers.chests.rules import scoring
from solvers.chests.rules.state import State

Score = tuple[int, ...]

Policy = Callable[[FastBattle, int], bool]
"""It plays one activation for a seat, or returns False to pass."""

DRAW_VALUE = 0.35
"""What a draw is worth, where a win is 1 and a loss 0."""

_EAGER_SHARE = 0.2
_ROUNDS_PLAYED = 3
_LEAD_VALUE = 0.02  # for each point of lead: it orders equal results, and prefers the one that can go a little wrong


def eager(battle: FastBattle, seat: int) -> bool:
    """Every model goes to the nearest locked chest and picks it as often as it can."""
    band = battle.bands[seat]
    able = [each for group in band for each in group if each.usable_ap]
    if not able:
        return False
    openers = (each for each in able for chest in battle.locked if battle.values[chest] == 1 and not each.walks[chest])
    first = next(openers, None) or next((each for each in able if each.fresh), able[0])
    acting = next(group for group in band if group[0].model.card == first.model.card) if first.fresh else [first]
    for each in acting:
        if (chest := battle.nearest(each)) is not None:
            battle.send(each, chest, each.ap)
        each.end_activation()
    return True


def patient(battle: FastBattle, seat: int) -> bool:
    """Open a chest, else close in on one, else take control where no rival could then open it, else wait."""
    band, locked = battle.bands[seat], battle.locked
    able = [each for group in band for each in group if each.usable_ap]
    if not able:
        return False
    activations = [[each] for each in able if not each.fresh] + [group for group in band if group[0].fresh]
    for acting in activations:
        if any(sum(each.picks_at_once(chest) for each in acting) >= battle.values[chest] for chest in locked):
            return finish_activation(battle, acting)
    for acting in activations:
        if any(each.ap and not each.halted and all(each.walks[chest] for chest in locked) for each in acting):
            return finish_activation(battle, acting)
    for acting in activations:
        if any(
            each.ap and not each.walks[chest] and _worth_a_pick(battle, each, chest)
            for each in acting
            for chest in locked
        ):
            return finish_activation(battle, acting)
    return False


def finish_activation(battle: FastBattle, acting: CardGroup) -> bool:
    """Play the rest of these models' activation as `patient` would. It returns True, since they did not pass."""
    waiting = acting
    for chest in battle.locked:
        if sum(each.picks_at_once(chest) for each in waiting) >= battle.values[chest]:
            pickers = [each for each in waiting if each.picks_at_once(chest)]
            for each in pickers:
                if battle.values[chest]:
                    battle.send(each, chest, each.ap)
                    waiting = [other for other in waiting if other is not each]
    for each in waiting:
        if (nearest := battle.nearest(each)) is not None:
            battle.send(
                each,
                nearest,
                int(each.picks_at_once(nearest) > 0 and _worth_a_pick(battle, each, nearest)),
            )
    for each in acting:
        each.end_activation()
    return True


def _worth_a_pick(battle: FastBattle, each: FastModel, chest: int) -> bool:
    """Whether a pick takes control, or starts an opening, without letting a rival open the chest."""
    seat, value = each.model.seat, battle.values[chest]
    if battle.owners[chest] != seat:
        return value - 1 > battle.threat(seat, chest)
    ap_in_range = sum(other.usable_ap for group in battle.bands[seat] for other in group if not other.walks[chest])
    return ap_in_range >= value and not battle.threat(seat, chest)


def _play_round(battle: FastBattle, policies: dict[int, Policy], seat: int, passes: int) -> None:
    while passes < len(policies) and any(battle.values):
        passes = 0 if policies[seat](battle, seat) else passes + 1
        seat = seat % len(policies) + 1


def final_scores(
    state: State, battle: FastBattle, player: int, seat: int, passes: int, eager_share: float = _EAGER_SHARE
) -> Iterator[tuple[float, Score]]:
    """Final scores with their weights, over the kinds of rival to `player` and who starts the next round."""
    seats = state.clockwise(1)
    for policy, weight in ((eager, eager_share), (patient, 1 - eager_share)):
        policies: dict[int, Policy] = {other: patient if other == player else policy for other in seats}
        ended = battle.copy()
        _play_round(ended, policies, seat, passes)
        starters = seats if ended.locked else seats[:1]
        score = scoring.score_after_round(state.score, ended.chests)
        round_end = _RoundEnd(ended, ended.key(), score, state.turn, state.rules.round_limit, tuple(policies.items()))
        for first in starters:
            yield weight / len(starters), _play_on(round_end, first)


@dataclass(frozen=True)
class _RoundEnd:
    """The position between two rounds. Many plans lead to the same one, so what follows is worked out once."""

    battle: FastBattle = field(compare=False)
    key: Hashable
    score: Score
    turn: int
    round_limit: int
    policies: tuple[tuple[int, Policy], ...]


@lru_cache(maxsize=1024)
def _play_on(round_end: _RoundEnd, starter: int) -> Score:
    """The final score. A few rounds are played, and after those the chests are taken not to change hands."""
    battle, score, turn, policies = round_end.battle.copy(), round_end.score, round_end.turn, dict(round_end.policies)
    last = min(round_end.round_limit, turn + _ROUNDS_PLAYED)
    while turn < last and any(battle.values) and not scoring.seats_at_winning_score(score):
        battle.begin_round()
        _play_round(battle, policies, starter, 0)
        score, turn, starter = scoring.score_after_round(score, battle.chests), turn + 1, starter % len(policies) + 1
    chests = battle.chests
    while turn < round_end.round_limit and not scoring.seats_at_winning_score(score):
        score, turn = scoring.score_after_round(score, chests), turn + 1
    return score


def score_value(score: Score, seat: int) -> float:
    """The value of a final score to a seat."""
    leaders = scoring.seats_at_winning_score(score)
    return (float(leaders == (seat,)) if len(leaders) == 1 else DRAW_VALUE) + _LEAD_VALUE * scoring.lead(score, seat)
