from typing import Any

import pytest

from solvers.chests.evaluate.bots import BOTS
from solvers.chests.evaluate.medium.fast_battle import fast_battle_of
from solvers.chests.rules.game import GAME
from solvers.chests.rules.state import Phase, State
from solvers.core.budget import PositionBudget
from tests.games.chests.bot_games import hint, played_on
from tests.games.chests.playing import battle, chests, played
from tests.support.coaching import hint_of
from tutor.core.results import Hint
from tutor.core.translation import LANGUAGES

SOUTH, NORTH, EAST = (4, 10.2), (4, 13.8), (5.8, 12)  # of the west chest, and in its range
HEROES_ONLY = {f"{seat}{letter}": None for seat in (1, 2, 3) for letter in "bc"}


def last_chest(value: int, owner: int, at: dict[str, Any], **keys: Any) -> State:
    """Seats 1 and 2 have opened a chest each, so the west one decides the game."""
    return battle(HEROES_ONLY | at, chests=chests((value, 5, owner), (0, 6, 1), (0, 7, 2)), **keys)


def advise(state: State, level: int = 3, lang: str = "en") -> Hint:
    return hint_of("chests", GAME.view(state, state.decider), level, lang)


def is_proved(given: Hint) -> bool:
    return given.text.startswith("You can force a win")


def advice_followed(state: State) -> list[Hint]:
    """The advice until another actor is to move."""
    given = []
    while GAME.actor(state) == 1:
        given.append(advise(state))
        state = played(state, given[-1].move)
    return given


def test_it_picks_steps_and_opens() -> None:
    given = advice_followed(last_chest(2, 2, {"1a": SOUTH, "2a": NORTH}))
    assert [each.move for each in given][::2] == ["1a pick 1"] * 2
    assert given[-1].idea in ("open-chest", "race-to-seven")
    assert all(map(is_proved, given))  # two open chests then win in a later round


def test_it_waits_rather_than_leave_a_rival_the_last_pick() -> None:
    given = advise(last_chest(2, 1, {"1a": (*SOUTH, 8, 1), "2a": (*NORTH, 0, 1)}))
    assert given.move == "pass"
    assert "player 2 may have the picks to open the chest at once" in given.text


def test_it_makes_for_the_locked_chest() -> None:
    given = advise(last_chest(2, 0, {"1a": (4, 4)}))
    assert "chest 1" in given.reasons[0].text


def test_it_holds_a_game_that_is_won() -> None:
    given = advise(battle({"1a": (8, 8), "2a": (8, 11)}, chests=chests((0, 5, 1), (0, 6, 1), (0, 7, 2))))
    assert given.move == "pass"
    assert "round 2" in given.text


def test_it_strikes_down_the_rival_at_its_chest() -> None:
    advice = advise(last_chest(2, 2, {"1a": (*SOUTH, 0, 2), "2a": (*EAST, 9, 4)}))
    assert advice.plan[-1].startswith("1a charge 2a")


def test_a_forced_win_is_proved_and_comes_true() -> None:
    state = last_chest(2, 2, {"1a": SOUTH, "2a": NORTH, "3a": EAST}, score=[3, 3, 0])
    assert list(map(is_proved, advice_followed(state))) == [True] * 3
    *_, end = played_on(state, [hint, BOTS["easy"], BOTS["easy"]], 0)
    assert (end.winner, end.turn) == (1, 1)


def test_a_win_that_rivals_can_spoil_is_not_proved() -> None:
    assert not is_proved(advise(last_chest(3, 2, {"1a": SOUTH, "2a": NORTH, "3a": EAST}, score=[3, 3, 0])))


def test_the_advice_to_a_defender_does_not_depend_on_the_secret_card() -> None:
    state = played(battle({"1b": (8, 8), "2b": (8, 9.2)}), "1b attack 2b")
    (advice,) = {advise(played(state, f"card {card}")) for card in ("quick", "normal", "brutal", "parry")}
    assert advice.move.startswith("card ")


def test_it_goes_on_after_the_acting_model_has_fallen() -> None:
    state = battle({"1b": (*SOUTH, 8)}, chests=chests((1, 5, 0), (6, 6, 0), (7, 7, 0)))
    state = played(state, "1b pick 1", "maces 1")
    assert state.activation
    assert played(state, advise(state).move) != state


def test_the_set_up_has_advice_and_spreads_a_warband_between_two_chests() -> None:
    ideas = set()
    for state in played_on(GAME.start(3, {}, 0).state, [hint] * 3, 0):
        if state.phase is Phase.NAME:
            break
        ideas |= {advise(state).idea} if GAME.actor(state) == 1 else set()
    assert "set-up" in ideas
    assert len({state.models[index].at[0] < 8 for index in state.models_of(1)}) == 2


@pytest.mark.parametrize(("y", "ap", "picks"), [(10.2, 4, 2), (10.2, 2, 1), (7, 4, 2), (3, 4, 1), (1, 3, 1), (3, 2, 0)])
def test_the_fast_battle_counts_the_picks_of_one_activation(y: float, ap: int, picks: int) -> None:
    fast_model, _ = fast_battle_of(battle({"1a": (4, y, 0, ap)})).find(0)
    assert fast_model.picks_at_once(0) == picks


def test_a_position_budget_counts_positions() -> None:
    budget = PositionBudget(2)
    assert [budget.spent for _ in range(3)] == [False, False, True]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_first_two_levels_give_the_chance_but_not_the_move(lang: str) -> None:
    state = last_chest(2, 2, {"1a": SOUTH, "2a": NORTH})
    idea, look, full = (advise(state, level, lang) for level in (1, 2, 3))
    assert len({(each.chance, each.error) for each in (idea, look, full)}) == 1
    assert (idea.move, look.move, full.move) == (None, None, "1a pick 1")
