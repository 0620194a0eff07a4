"""Every game is a value: it can be copied and pickled, and it lists its moves."""

import copy
import pickle
from collections import Counter
from random import Random

import pytest

import tutor
from solvers.core.game import CHANCE
from tests.support.games import MODES, begun
from tests.support.positions import FILES
from tutor.core.autosave import Autosaver
from tutor.core.registry import GAMES

DUPLICATES = [lambda game: game.copy(), copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
ORIGINS = [*GAMES, *(f"{name} from a position" for name in GAMES)]


def play_on(game, moves, seed=0):
    rng = Random(seed)
    for _ in range(moves):
        if legal := game.legal_moves():
            game.play(rng.choice(legal))
    return game


def under_way(origin):
    name, _, from_position = origin.partition(" ")
    game = play_on(begun(name), 4)
    return play_on(tutor.load(game.position()), 2) if from_position else game


def log(game):
    return [step.move for step in game._session.steps]


def up_to_more_chance(game):
    def count():
        return sum(step.actor == CHANCE for step in game._session.steps)

    before, rng = count(), Random(0)
    while count() == before:
        game.play(rng.choice(game.legal_moves()))
    return game


@pytest.mark.parametrize("origin", [*ORIGINS, *MODES])
def test_a_duplicate_is_the_same_game_and_goes_its_own_way(origin):
    game = under_way(origin)
    game.lang = "fr"
    if game.history():
        game.undo()
    Autosaver.of(game._session)
    before, futures = (game.position(), game.history(), game.helped, "fr"), []
    for duplicate in DUPLICATES:
        twin = duplicate(game)
        assert (twin.position(), twin.history(), twin.helped, twin.lang) == before
        assert (type(twin), twin._session.listeners) == (type(game), [])
        assert twin._session.undone == game._session.undone
        futures.append(log(play_on(twin, 5)))
        twin.lang = "en"
        assert (game.position(), game.history(), game.helped, game.lang) == before
    assert game.copy(seed=1).position() == before[0]
    assert futures == [log(play_on(game, 5))] * len(DUPLICATES)


def test_a_copy_has_no_screen_of_the_original():
    game = begun("mammoth")
    game._repr_mimebundle_()
    assert not any("_display" in vars(twin := duplicate(game)) or twin._session.listeners for duplicate in DUPLICATES)
    game.close()


@pytest.mark.parametrize("origin", [origin for origin in ORIGINS if not origin.startswith("chests")])
def test_a_seed_gives_fresh_dice_that_a_save_and_a_pickle_keep(origin, tmp_path):
    game, futures = under_way(origin), set()
    for seed in range(4):
        twin = game.copy(seed=seed)
        assert (twin.position(), twin.history()) == (game.position(), game.history())
        twin.save(tmp_path / "game.json")
        alike = twin, game.copy(seed=seed), tutor.load(tmp_path / "game.json"), pickle.loads(pickle.dumps(twin))
        (future,) = {tuple(log(play_on(up_to_more_chance(each), 3))) for each in alike}
        futures.add(future)
    assert len(futures) > 1


def test_a_seeded_copy_tells_nothing_of_the_dice_and_the_order_that_a_position_fixes():
    def after_the_turn(fresh, **fixed):
        twin = tutor.load({"game": "mammoth", "room": 1, **fixed}).copy(seed=fresh)
        twin.play("end")
        return twin.position()

    cards = ["dart", "net", "gas", "badge", "drone"]
    for seed in range(3):
        assert after_the_turn(seed, draw=cards, dice=[[1, 1, 1]], seed=9) == after_the_turn(seed, draw=cards[::-1])


def test_a_seeded_copy_draws_fairly_from_a_pile_that_is_half_drawn():
    game = tutor.load({"game": "mammoth", "room": 1, "draw": ["dart"] * 4 + ["net"] * 3})
    game.play("end")
    hands = Counter()
    for seed in range(200):
        twin = game.copy(seed=seed)
        twin.play("end")
        hands.update(twin.position()["hand"])
    assert hands["dart"] / 200 == pytest.approx(3 / 4, abs=0.1)


def test_a_plan_for_a_seeded_copy_wins_in_it():
    twin = play_on(tutor.load(FILES / "mammoth-position-v1.toml"), 3).copy(seed=2)
    for move in twin.solve().plan:
        twin.play(move)
    assert twin.winner == 1


@pytest.mark.parametrize("name", GAMES)
def test_the_history_lists_the_moves_and_not_the_dice(name):
    game, expected = begun(name), []
    for number in range(1, 7):
        expected.append({"number": number, "seat": game._session.actor, "move": game.legal_moves()[0]})
        game.play(expected[-1]["move"])
    assert game.history() == expected
    game.undo()
    assert game.history() == expected[:-1]


def test_the_history_hides_the_attackers_card_from_the_defender():
    game = tutor.load(
        {"game": "chests", "players": 3, "models": [{"id": "1a", "x": 8, "y": 5}, {"id": "2a", "x": 8, "y": 8}]}
    )
    game.play("1a charge 2a")
    game.play("card quick")
    assert game.history()[-1]["move"] == game.copy(seed=1).history()[-1]["move"] == "card"


@pytest.mark.parametrize("name", GAMES)
def test_an_undo_that_takes_back_chance_marks_the_game(name):
    game = up_to_more_chance(begun(name))
    assert not game.helped
    game.undo()
    assert game.helped


@pytest.mark.parametrize(("name", "move"), [("mammoth", "badge"), ("mammoth/play", "roll 3")])
def test_an_undo_of_a_plain_move_or_a_real_die_does_not(name, move):
    game = begun(name) if "/" in name else tutor.load({"game": name, "room": 1, "hand": ["badge"]})
    game.play(move)
    game.undo()
    assert not game.helped
