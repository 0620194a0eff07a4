"""The work and the memory that large floor plans take."""

import copy
import gc
import pickle
import time
import weakref

import tutor
from solvers.core.budget import Budget
from solvers.manor.evaluate.value_model import ValueModel
from solvers.manor.rules.board_cache import MOST_BOARDS
from solvers.manor.rules.floor_plan import default_board
from solvers.manor.rules.pieces import PAWNS
from solvers.manor.rules.position import read
from solvers.manor.rules.question import TrapQuestion
from solvers.manor.solve.path_tables import path_tables_for
from solvers.manor.solve.solver import solve
from tests.support import extremes
from tests.support.coaching import hint_of
from tutor.core import drawing


def among_3000_traps(**keys):
    return read(extremes.among_3000_traps() | keys).view


def test_the_solver_lists_paths_from_the_pawns_and_not_from_each_trap():
    view = among_3000_traps()
    assert solve(view, TrapQuestion(frozenset(range(6, 12))), Budget(0)).rolls == 36
    assert path_tables_for(view.public.board).all_paths.cache_info().misses <= 6 * len(PAWNS)


def test_a_hint_tries_only_a_few_of_the_traps_in_reach(monkeypatch):
    rated, prospects = [], ValueModel.prospects
    monkeypatch.setattr(
        ValueModel, "prospects", lambda self, *given: rated.append(len(given[0])) or prospects(self, *given)
    )
    assert hint_of("manor", among_3000_traps(roll=[6, 6])).move
    assert 0 < max(rated) <= 10 * len(PAWNS) * 10 * 3  # first moves, pawns, traps, results


def used_game(number):
    """A game on a plan of its own, which has filled every cache."""
    rows = ["c" * 12, "." * 12, "S" + "." * 10 + "D", f"{number:012b}".replace("0", ".").replace("1", "#")]
    pawns = {"cat": "c2", "maid": "e2", "chef": "g3"}
    position = {"board": {"rows": rows}, "pawns": pawns, "mine": ["cat"], "portrait": "cat", "hand": ["joker"]}
    game = tutor.load({"game": "manor", "seed": 1, **position})
    game._repr_mimebundle_()
    game.play("roll")
    assert game.hint().move and game.solve().status and game.what_if(game.legal_moves()[0]) and repr(game)
    game.play(game.legal_moves()[0])
    game.review()
    return game, game._session.state.public.board


def test_a_closed_game_frees_its_board():
    boards = []
    for number in range(3):
        game, board = used_game(number)
        assert board.caches
        boards.append(weakref.ref(board))
        game.close()
    del game, board
    deadline = time.monotonic() + 10  # a background job may still be finishing with the last board
    gc.collect()
    while any(board() for board in boards) and time.monotonic() < deadline:
        time.sleep(0.1)
        gc.collect()
    assert [board() for board in boards] == [None] * 3


def test_only_the_latest_boards_keep_their_caches():
    kept = [used_game(number) for number in range(10, 12 + MOST_BOARDS)]
    for game, _ in kept:
        game.close()
    assert 0 < sum(bool(board.caches) for _, board in kept) <= MOST_BOARDS


def test_path_data_stays_out_of_the_drawing_caches():
    drawing.path("wall", "M0 0")
    before = drawing._attributes.cache_info().misses, drawing._value.cache_info().misses
    assert drawing.path("wall", "M1 2h3") == '<path class="wall" d="M1 2h3"></path>'
    assert (drawing._attributes.cache_info().misses, drawing._value.cache_info().misses) == before


def test_a_copied_board_shares_its_tables_and_a_pickle_leaves_them_out():
    board = default_board()
    assert path_tables_for(board)
    assert copy.deepcopy(board) is pickle.loads(pickle.dumps(board)) is board
    assert len(pickle.dumps(board)) < 1000
