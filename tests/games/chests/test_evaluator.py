from itertools import islice
from random import Random

import pytest

from solvers.chests.evaluate import lookahead, playout
from solvers.chests.evaluate.bots import BOTS
from solvers.chests.evaluate.evaluator import EVALUATOR, advise
from solvers.chests.evaluate.fights import card_mix
from solvers.chests.rules.game import GAME
from solvers.chests.rules.notation import format_move
from solvers.chests.rules.state import Phase, State
from solvers.core.errors import IllegalMove
from solvers.core.game import CHANCE
from tests.games.chests.bot_games import played_on
from tests.games.chests.playing import battle, chests, played, quick_and_full, random_steps, skirmish
from tests.games.chests.test_advice import EAST, NORTH, SOUTH, last_chest


def duel() -> State:
    """Either hero may fall, and the west chest goes to the one that is left."""
    return last_chest(3, 2, {"1a": (4, 10.1, 8, 2), "2a": (5.2, 10.4, 9, 4)})


def test_passing_up_a_forced_win_is_a_mistake() -> None:
    state = last_chest(2, 2, {"1a": SOUTH, "2a": NORTH, "3a": EAST}, score=[3, 3, 0])
    passing, picking = (EVALUATOR.compare(state, move) for move in ("pass", "1a pick 1"))
    assert (passing.is_mistake, passing.better) == (True, "1a pick 1")
    assert (picking.better, picking.played) == (None, passing.best)
    assert passing.best > 0.9


def test_another_way_to_a_forced_win_is_no_mistake() -> None:
    state = played(last_chest(2, 2, {"1a": SOUTH, "2a": NORTH}, score=[3, 3, 0]), "1a pick 1")
    assert EVALUATOR.compare(state, "1a walk 3.37 10.21").better is None
    assert EVALUATOR.compare(state, "1a walk 4 6.5").better is None  # it can still walk back and pick
    assert EVALUATOR.compare(state, "done").is_mistake


def test_handing_a_rival_the_opening_pick_is_a_mistake() -> None:
    state = last_chest(2, 1, {"1a": (*SOUTH, 0, 1), "2a": (*NORTH, 0, 1)})
    assert EVALUATOR.compare(state, "1a pick 1").is_mistake
    assert not EVALUATOR.compare(state, "pass").is_mistake


def test_an_illegal_move_is_refused() -> None:
    with pytest.raises(IllegalMove):
        EVALUATOR.compare(battle(), "1a pick 1")


def test_the_referees_corrections_are_never_mistakes() -> None:
    assert EVALUATOR.compare(duel(), "1a wounds 10").better is None


def test_no_set_up_move_is_a_mistake() -> None:
    state, seen = GAME.start(3, {}, 0).state, set()
    for move, after in random_steps(state, Random(0)):
        if state.phase is Phase.VALUES:
            break
        if GAME.actor(state):
            assert EVALUATOR.compare(state, move).loss == 0
            seen.add(state.phase)
        state = after
    assert seen == {Phase.SCENERY, Phase.TOKENS, Phase.DEPLOY}


def test_a_card_of_the_best_mix_is_never_a_mistake() -> None:
    attack = played(duel(), "1a attack 2a")
    for view in (attack, GAME.view(played(attack, "card quick"), 2)):
        for card, share in card_mix(view).items():
            assert not share or EVALUATOR.compare(view, f"card {card}").better is None


def test_standing_idle_under_a_deadly_blow_loses_chances() -> None:
    state = last_chest(3, 2, {"1a": (4, 7, 9, 2), "2a": (5.2, 10.4, 8, 4)})
    view = GAME.view(played(state, "1a charge 2a", "card quick"), 2)
    assert EVALUATOR.compare(view, "card inactive").loss > 0.05


def test_nothing_depends_on_the_attackers_secret_card() -> None:
    attack = played(duel(), "1a attack 2a")
    states = [played(attack, f"card {card}") for card in ("quick", "brutal", "parry")]
    states.append(GAME.view(states[0], 2))
    assert len({(EVALUATOR.chance(state, 2), EVALUATOR.chance(state, 3)) for state in states}) == 1
    assert len({EVALUATOR.compare(state, "card inactive") for state in states}) == 1


def test_the_error_shrinks_towards_certainty_and_only_the_end_is_certain() -> None:
    won = battle(chests=chests((0, 5, 1), (0, 6, 1), (0, 7, 2)), score=[6, 0, 0])
    *_, end = played_on(won, [BOTS["strong"]] * 3, 0)
    errors = [EVALUATOR.chance(state, 1).error for state in (battle(), won, end)]
    assert errors == sorted(set(errors), reverse=True)
    assert 0.9 < EVALUATOR.chance(won, 1).chance < 1
    assert [EVALUATOR.chance(end, seat) for seat in (1, 2)] == [(1, 0), (0, 0)]


@pytest.mark.parametrize("players", [3, 4])
def test_an_even_start_leaves_room_for_a_draw(players: int) -> None:
    for state in (GAME.start(players, {}, 0).state, battle(players=players)):
        # Strong bots decide about 40 % of their four-player games, and more of the others.
        assert 0.3 < sum(EVALUATOR.chance(state, seat).chance for seat in state.clockwise(1)) < 0.85


def test_a_lead_counts_for_its_seat_and_wounds_against() -> None:
    hurt = battle({"1a": (4, 1, 9), "1b": (6, 1, 8)})
    chances = [EVALUATOR.chance(state, 1).chance for state in (hurt, battle(), battle(score=[3, 0, 0]))]
    assert chances == sorted(set(chances))


def test_a_coming_draw_is_nobodys_win() -> None:
    tied = battle(chests=chests((0, 5, 1), (0, 6, 2), (0, 7, 3)), score=[6, 5, 0])
    assert max(EVALUATOR.chance(tied, seat).chance for seat in (1, 2, 3)) < 0.05


def test_cached_playouts_change_no_advice(monkeypatch: pytest.MonkeyPatch) -> None:
    states = [after for _, after in islice(random_steps(battle(), Random(0)), 30) if after.phase is Phase.ACT]
    cached = [list(lookahead.ranked_actions(state)) for state in states]
    monkeypatch.setattr(playout, "_play_on", playout._play_on.__wrapped__)
    assert [list(lookahead.ranked_actions(state)) for state in states] == cached


def dice_endings(state: State) -> dict[State, float]:
    """Where a run of dice can end, roll by roll. Long strings of ties are left out."""
    ends: dict[State, float] = {}
    unfinished = {state: 1.0}
    while sum(unfinished.values()) > 1e-4:
        rolling, unfinished = unfinished, {}
        for each, weight in rolling.items():
            outcomes = GAME.outcomes(each)
            whole = sum(ways for _, ways in outcomes)
            for move, ways in outcomes:
                after = GAME.apply(each, move)
                after = after._replace(bout=after.bout and after.bout._replace(last=None))
                pile = unfinished if GAME.actor(after) == CHANCE else ends
                pile[after] = pile.get(after, 0) + weight * ways / whole
    return ends


@pytest.mark.parametrize("phase", [Phase.VALUES, Phase.INITIATIVE, Phase.BOUT, Phase.TRAP])
def test_luck_averages_zero_over_the_referees_own_dice(phase: Phase) -> None:
    race = last_chest(2, 0, {"1a": SOUTH, "2a": NORTH})
    before = {
        Phase.VALUES: battle({"1a": SOUTH, "2a": (12, 14)} | {f"3{n}": None for n in "abc"})._replace(
            phase=Phase.VALUES, chests=()
        ),
        Phase.INITIATIVE: played(race, "pass", "pass", "pass"),
        Phase.BOUT: played(duel(), "1a attack 2a", "card normal", "card normal"),
        Phase.TRAP: played(battle({"1b": (*SOUTH, 7)}, chests=chests((1, 5, 0), (6, 6, 0), (7, 7, 0))), "1b pick 1"),
    }[phase]
    assert before.phase is phase
    lucks = [(EVALUATOR.luck(before, after, 1), share) for after, share in dice_endings(before).items()]
    assert sum(luck * share for luck, share in lucks) == pytest.approx(0, abs=1e-4)
    assert min(lucks)[0] < -0.002 < 0.002 < max(lucks)[0]


@pytest.mark.parametrize("games", quick_and_full([4], [12]))
def test_any_legal_move_is_compared_and_the_hints_own_is_sound(games: int) -> None:
    mistakes = 0
    for seed in range(games):
        state = skirmish(Random(seed))
        for move, after in random_steps(state, Random(seed)):
            if seat := GAME.actor(state):
                view = GAME.view(state, seat)
                comparison, advice = EVALUATOR.compare(view, move), advise(view)
                assert 0 <= comparison.played <= comparison.best <= 1
                assert comparison.better in (None, format_move(view, advice.move))
                own = EVALUATOR.compare(view, format_move(view, advice.move))
                assert advice.estimate
                assert (own.better, own.played) == (None, advice.estimate.chance)
                mistakes += comparison.is_mistake
            state = after
    assert mistakes
