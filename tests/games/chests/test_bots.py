from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from solvers.chests.evaluate.bots import BOTS
from solvers.chests.evaluate.fights import card_mix
from solvers.chests.rules.game import GAME
from solvers.chests.rules.state import Phase, State
from tests.games.chests.bot_games import played_on, states
from tests.games.chests.playing import HERO, TROOPERS, battle, chests, played, quick_and_full, skirmish, warband_table
from tests.support.coaching import hint_of

RANDOM, EASY, STRONG = BOTS["random"], BOTS["easy"], BOTS["strong"]
AT_THE_WEST_CHEST = (4, 10.2)


def move_of(name: str, state: State, seed: int = 0) -> str:
    return BOTS[name](GAME.view(state, state.decider), [], Random(seed))


@pytest.mark.parametrize(("players", "points"), [(3, 155), pytest.param(4, 180, marks=pytest.mark.full)])
def test_a_game_of_all_the_bots_is_legal_to_its_end(players: int, points: int) -> None:
    game = list(states([STRONG, EASY, RANDOM, EASY][:players], 1, {"points": points}))
    assert game[-1].ending
    assert {Phase.SCENERY, Phase.TOKENS, Phase.DEPLOY, Phase.NAME, Phase.ACT} <= {state.phase for state in game}


@pytest.mark.parametrize("name", BOTS)
@pytest.mark.parametrize("games", quick_and_full([4], [15]))
def test_crowded_skirmishes_are_played_out(name: str, games: int) -> None:
    for seed in range(games):
        state = skirmish(Random(seed))
        *_, end = played_on(state, [BOTS[name]] * state.players, seed)
        assert end.ending


@pytest.mark.parametrize("name", BOTS)
def test_odd_warbands_are_played_out(name: str) -> None:
    bands = [
        warband_table(replace(HERO, ap=6), replace(TROOPERS, ap=1)),
        warband_table(replace(HERO, walk=1, charge=1, run=1), replace(TROOPERS, walk=1, run=12)),
        warband_table(replace(HERO, walk=9, run=9), replace(TROOPERS, base=0.6)),
    ]
    *_, end = played_on(battle(rules={"warbands": bands, "round_limit": 3}), [BOTS[name]] * 3, 0)
    assert end.ending


@pytest.mark.parametrize("name", BOTS)
def test_a_bot_that_was_named_to_start_does_not_pass(name: str) -> None:
    state = played(battle(stage="name", seat=2, chests=chests((0, 5, 1), (0, 6, 1), (0, 7, 1))), "start 1")
    assert all(played(state, move_of(name, state, seed)) != state for seed in range(5))


def test_a_game_repeats() -> None:
    first, second = (list(played_on(battle(rules={"round_limit": 2}), [STRONG, EASY, RANDOM], 4)) for _ in range(2))
    assert first == second


def test_easy_steps_between_two_picks() -> None:
    state, verbs = battle({"1a": AT_THE_WEST_CHEST}), []
    for _ in range(3):
        move = move_of("easy", state)
        state, verbs = played(state, move), [*verbs, move.split()[1]]
    assert verbs == ["pick", "walk", "pick"]


def test_easy_fights_once_every_chest_is_open() -> None:
    state = battle({"1a": (8, 8), "2a": (8, 11)}, chests=chests((0, 5, 1), (0, 6, 2), (0, 7, 3)))
    assert move_of("easy", state).startswith("1a charge 2a")


def test_strong_plays_the_hint() -> None:
    for state in played_on(battle(rules={"round_limit": 1}), [STRONG, EASY, EASY], 0):
        if state.phase is Phase.ACT:
            assert move_of("strong", state) == hint_of("chests", state).move


def test_medium_draws_its_cards_from_the_mix() -> None:
    state = played(battle({"1b": (8, 8), "2b": (8, 9.2)}), "1b attack 2b")
    drawn = Counter(move_of("medium", state, seed) for seed in range(400))
    for card, share in card_mix(state).items():
        assert drawn[f"card {card}"] / 400 == pytest.approx(share, abs=0.08 if share else 0)


@pytest.mark.full
def test_strong_beats_two_easy_bots() -> None:
    decided = []
    for seed in range(9):
        seat = 1 + seed % 3
        *_, end = states([STRONG if each == seat else EASY for each in (1, 2, 3)], seed)
        decided += [GAME.winner(end) == seat] if GAME.winner(end) else []
    assert sum(decided) > len(decided) / 2


def test_gentle_goes_for_the_chests_but_never_runs_or_starts_a_fight() -> None:
    verbs = Counter()

    def watched(view, legal_moves, rng):
        move = BOTS["gentle"](view, legal_moves, rng)
        verbs.update(move.split()[1:2] if view.phase is Phase.ACT else ())
        return move

    *_, end = played_on(battle(), [watched] * 3, 0)
    assert (verbs.keys(), max(end.score) >= 7) == ({"walk", "pick"}, True)
