from random import Random
from typing import Any

import pytest

from solvers.chests.evaluate.bots import BOTS
from solvers.chests.evaluate.hint import advise
from solvers.chests.evaluate.medium.fast_battle import fast_battle_of
from solvers.chests.evaluate.reasons import Advice, Reason
from solvers.chests.rules.game import GAME
from solvers.chests.rules.notation import format_move
from solvers.chests.rules.state import Phase, State
from solvers.chests.solve.race.budget import PositionBudget
from tests.games.chests.bot_games import hint, played_on
from tests.games.chests.playing import battle, chests, played, quick_and_full, skirmish
from tutor.core.translation import LANGUAGES, translator_for
from tutor.games.chests.hints import ADVISOR

SOUTH, NORTH, EAST = (4, 10.2), (4, 13.8), (5.8, 12)  # of the west chest, and in its range
HEROES_ONLY = {f"{seat}{letter}": None for seat in (1, 2, 3) for letter in "bc"}


def last_chest(value: int, owner: int, at: dict[str, Any], **keys: Any) -> State:
    """Seats 1 and 2 have opened a chest each, so the west one decides the game."""
    return battle(HEROES_ONLY | at, chests=chests((value, 5, owner), (0, 6, 1), (0, 7, 2)), **keys)


def advice_followed(state: State) -> list[Advice]:
    """The advice until another actor is to move."""
    given = []
    while GAME.actor(state) == 1:
        given.append(advise(state))
        state = played(state, format_move(state, given[-1].move))
    return given


def test_it_picks_steps_and_opens() -> None:
    given = advice_followed(last_chest(2, 2, {"1a": SOUTH, "2a": NORTH}))
    assert [advice.reason for advice in given][::2] == [Reason.TAKE_CONTROL, Reason.OPEN]
    assert given[1].reason in (Reason.STEP, Reason.CHARGE)
    assert (given[0].model, given[0].chest, given[0].figure) == (0, 0, 1)
    assert given[-1].figure == pytest.approx(1 - (5 / 6) ** 5)
    assert all(advice.proved for advice in given)  # two open chests then win in a later round


def test_it_waits_rather_than_leave_a_rival_the_last_pick() -> None:
    advice = advise(last_chest(2, 1, {"1a": (*SOUTH, 8, 1), "2a": (*NORTH, 0, 1)}))
    assert (advice.move.verb, advice.reason, advice.chest, advice.figure) == ("pass", Reason.WAIT, 0, 2)


def test_it_makes_for_the_locked_chest() -> None:
    advice = advise(last_chest(2, 0, {"1a": (4, 4)}))
    assert (advice.reason, advice.chest) == (Reason.APPROACH, 0)
    assert advice.figure == pytest.approx(8 - 4 - 2.1, abs=0.02)


def test_it_holds_a_game_that_is_won() -> None:
    advice = advise(battle({"1a": (8, 8), "2a": (8, 11)}, chests=chests((0, 5, 1), (0, 6, 1), (0, 7, 2))))
    assert (advice.move.verb, advice.reason, advice.figure) == ("pass", Reason.HOLD, 2)


def test_it_strikes_down_the_rival_at_its_chest() -> None:
    advice = advise(last_chest(2, 2, {"1a": (*SOUTH, 0, 2), "2a": (*EAST, 9, 4)}))
    assert advice.plan[-1].startswith("1a charge 2a")


def test_a_forced_win_is_proved_and_comes_true() -> None:
    state = last_chest(2, 2, {"1a": SOUTH, "2a": NORTH, "3a": EAST}, score=[3, 3, 0])
    assert [advice.proved for advice in advice_followed(state)] == [True] * 3
    *_, end = played_on(state, [hint, BOTS["easy"], BOTS["easy"]], 0)
    assert (end.winner, end.turn) == (1, 1)


def test_a_win_that_rivals_can_spoil_is_not_proved() -> None:
    assert not advise(last_chest(3, 2, {"1a": SOUTH, "2a": NORTH, "3a": EAST}, score=[3, 3, 0])).proved


def test_the_advice_to_a_defender_does_not_depend_on_the_secret_card() -> None:
    state = played(battle({"1b": (8, 8), "2b": (8, 9.2)}), "1b attack 2b")
    (advice,) = {advise(played(state, f"card {card}")) for card in ("quick", "normal", "brutal", "parry")}
    assert (advice.reason, advice.model) == (Reason.CARD, 4)


def test_it_goes_on_after_the_acting_model_has_fallen() -> None:
    state = battle({"1b": (*SOUTH, 8)}, chests=chests((1, 5, 0), (6, 6, 0), (7, 7, 0)))
    state = played(state, "1b pick 1", "maces 1")
    assert state.activation
    assert played(state, format_move(state, advise(state).move)) != state


def test_the_set_up_spreads_a_warband_between_two_chests() -> None:
    given = []
    for state in played_on(GAME.start(3, {}, 0).state, [hint] * 3, 0):
        if GAME.actor(state) == 1 or state.phase is Phase.NAME:
            given.append(advise(state))
        if state.phase is Phase.NAME:
            break
    assert {advice.reason for advice in given} == {Reason.PLACE, Reason.DEPLOY, Reason.NAME}
    assert {advice.chest for advice in given if advice.reason is Reason.DEPLOY} == {0, 1}


@pytest.mark.parametrize("games", quick_and_full([3], [15]))
def test_every_reason_comes_with_what_it_speaks_of(games: int) -> None:
    about_a_chest = {Reason.TAKE_CONTROL, Reason.WEAR_DOWN, Reason.OPEN, Reason.STEP, Reason.APPROACH, Reason.WAIT}
    for seed in range(20, 20 + games):
        start = skirmish(Random(seed))
        for state in played_on(start, [hint] * start.players, seed):
            if GAME.actor(state):
                advice = advise(state)
                assert (advice.chest is not None) == (advice.reason in about_a_chest)
                assert (advice.model is None) == (advice.reason in (Reason.NAME, Reason.HOLD, Reason.NOTHING))
                assert advice.figure >= 0


def test_there_is_no_advice_for_chance() -> None:
    with pytest.raises(ValueError, match="no seat"):
        advise(GAME.start(3, {}, 0).state)


@pytest.mark.parametrize(("y", "ap", "picks"), [(10.2, 4, 2), (10.2, 2, 1), (7, 4, 2), (3, 4, 1), (1, 3, 1), (3, 2, 0)])
def test_the_fast_battle_counts_the_picks_of_one_activation(y: float, ap: int, picks: int) -> None:
    fast_model, _ = fast_battle_of(battle({"1a": (4, y, 0, ap)})).find(0)
    assert fast_model.picks_at_once(0) == picks


def test_a_position_budget_counts_positions() -> None:
    budget = PositionBudget(2)
    assert [budget.spent for _ in range(3)] == [False, False, True]


def test_the_next_best_is_another_legal_move_and_is_close_only_within_the_error() -> None:
    decisive = last_chest(2, 1, {"1a": (*SOUTH, 0, 1), "2a": (*NORTH, 0, 1)})
    for state, close in ((decisive, False), (battle(), True)):
        advice = advise(state)
        assert advice.outlook
        assert advice.runner_up
        assert played(state, format_move(state, advice.runner_up.move)) != played(
            state, format_move(state, advice.move)
        )
        assert advice.runner_up.chance <= advice.outlook.win
        assert advice.runner_up.close is close
        assert ("within the error" in ADVISOR.hint(state, advice, 3, translator_for("en"))[0].text) is close


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_first_two_levels_give_the_chance_but_not_the_move(lang: str) -> None:
    state = last_chest(2, 2, {"1a": SOUTH, "2a": NORTH})
    advice = advise(state)
    (idea, none), (look, marked), (full, _) = (
        ADVISOR.hint(state, advice, level, translator_for(lang)) for level in (1, 2, 3)
    )
    assert {(each.chance, each.error) for each in (idea, look, full)} == {(advice.outlook.win, advice.outlook.error)}
    assert (idea.move, look.move, full.move) == (None, None, "1a pick 1")
    assert (list(none), list(marked)) == ([], ["model:1a"])
    assert full.text.split(".")[0] not in idea.text + look.text
