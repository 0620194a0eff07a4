import json
from itertools import pairwise
from pathlib import Path
from random import Random

import networkx as nx
import pytest

from solvers.manor.rules.board import Board, squares_in
from solvers.manor.rules.floor_plan import default_board
from solvers.manor.rules.game import GAME
from solvers.manor.rules.pieces import PAWNS
from solvers.manor.rules.reach import OUT, Placement, reach, reaches, why_unreachable
from solvers.manor.rules.rule_sources import RULE_SOURCES

CASES = [
    json.loads(line) for line in (Path(__file__).parents[2] / "cases" / "manor-reach.jsonl").read_text().splitlines()
]
CAT = PAWNS.index("cat")


def plain_graph(board):
    """The graph from the letters alone, so that a mistake in Board.graph is not made twice."""
    graph = nx.grid_2d_graph(len(board.rows), board.width)
    graph = nx.relabel_nodes(graph, lambda at: at[0] * board.width + at[1])
    letters = "".join(board.rows)
    graph.remove_edges_from(board.walls)
    graph.remove_nodes_from([square for square, letter in enumerate(letters) if letter == "#"])
    graph.add_edges_from(nx.complete_graph([square for square, letter in enumerate(letters) if letter == "P"]).edges)
    return graph


def own_paths(graph, placement, pawn, steps):
    letters, start = "".join(placement.board.rows), placement.squares[pawn]
    door = letters.index("D")
    free = graph.copy()
    free.remove_nodes_from(set(placement.squares) - {start})

    def allowed(path):
        if path[-1] == door:
            return pawn == placement.portrait and (len(path) == steps or not placement.exact_door)
        return len(path) == steps and door not in path and not (placement.seated and letters[path[-1]] in "SBEFL")

    found = [tuple(path[1:]) for path in nx.all_simple_paths(free, start, set(free) - {start}, steps)]
    legal = [path for path in found if allowed(path)]
    return {path for path in legal if all(letters[square] != "c" for square in path)} or set(legal)


def check_against_simple_paths(graph, placement, pawn, steps):
    waits = pawn not in placement.seated and any(
        own_paths(graph, placement, other, steps) for other in placement.seated
    )
    expected = set() if waits else own_paths(graph, placement, pawn, steps)
    found = reach(placement, pawn, steps)
    assert set(found) == {path[-1] for path in expected}
    assert all(path in expected and path[-1] == end for end, path in found.items())
    assert {end for end in range(len(placement.board.kinds)) if reaches(placement, pawn, steps, end)} == set(found)
    refusals = [
        why_unreachable(placement, pawn, steps, end) for end in range(len(placement.board.kinds)) if end not in found
    ]
    assert all(refusal.rule in RULE_SOURCES for refusal in refusals)
    return {refusal.code for refusal in refusals}


def small_board(rng):
    height, width = rng.choice([(1, 13), (13, 1), (2, 7), (3, 5), (4, 4), (5, 3)])
    letters = ["D", ".", *rng.choices(".#cPS", [10, 2, 4, 2, 2], k=height * width - 2)]
    rng.shuffle(letters)
    bare = Board(tuple("".join(letters[row * width : (row + 1) * width]) for row in range(height)))
    pairs = [(a, b) for b in range(len(letters)) for a in range(b) if bare.adjacent(a, b)]
    return Board(bare.rows, frozenset(pair for pair in pairs if rng.random() < 0.1))


def random_floor(rng, board, count):
    free = [square for square, kind in enumerate(board.kinds) if kind not in ("furniture", "door")]
    squares = rng.sample(free, min(count, len(free)))
    chairs = set(squares_in(board.chairs))
    seated = frozenset(pawn for pawn, square in enumerate(squares) if square in chairs and rng.random() < 0.5)
    return Placement(
        board, (*squares, *[OUT] * (len(PAWNS) - len(squares))), seated, rng.randrange(2), rng.random() < 0.5
    )


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_case(case):
    opening = GAME.read(case["position"])
    assert opening.faults == ()
    placement, pawn, steps = opening.state.public.placement, PAWNS.index(case["pawn"]), case["steps"]
    found, graph = reach(placement, pawn, steps), plain_graph(placement.board)
    assert {placement.board.names[end] for end in found} == set(case["expect"]["squares"])
    for end, path in found.items():
        assert path[-1] == end
        assert len(path) == steps or (end == placement.board.door and len(path) < steps)
        assert len(set(path)) == len(path)
        assert not set(path) & set(placement.squares)
        assert placement.board.door not in path[:-1]
        assert all(graph.has_edge(*step) for step in pairwise((placement.squares[pawn], *path)))
    over_chairs = {any(placement.board.chairs >> square & 1 for square in path) for path in found.values()}
    assert len(over_chairs) <= 1


def test_reach_is_the_simple_paths_on_small_boards():
    rng, codes = Random(1), set()
    for _ in range(1200):
        board = small_board(rng)
        placement = random_floor(rng, board, rng.randint(1, 4))
        steps = rng.choice([1, 2, 3, 4, 5, 6, 8, 10, 12])
        codes |= check_against_simple_paths(plain_graph(board), placement, 0, steps)
    assert {"manor-cut-off", "manor-parity", "manor-in-the-way", "illegal-manor-chairs"} <= codes


def test_reach_is_the_simple_paths_on_the_default_board():
    rng, board = Random(2), default_board()
    graph = plain_graph(board)
    for _ in range(40):
        check_against_simple_paths(graph, random_floor(rng, board, 12), 0, rng.choice([1, 2, 3, 4, 5, 6, 8]))


def test_the_graph_marks_its_hops():
    graph = default_board().graph
    hops = [(a, b) for a, b, hop in graph.edges(data="passage") if hop]
    assert (len(graph), len(hops)) == (211, 6)
    assert {name for hop in hops for name in hop} == {"a1", "q2", "a14", "q15"}


@pytest.mark.parametrize(
    ("pawns", "seated", "steps", "square", "code", "facts"),
    [
        ({"cat": "f9"}, [], 2, "k9", "manor-too-far", {"distance": 5}),
        ({"cat": "f9"}, [], 4, "g9", "manor-parity", {"distance": 1, "odd": 1}),
        ({"cat": "f9"}, [], 3, "h9", "manor-parity", {"distance": 2, "odd": 0}),
        ({"cat": "f9", "maid": "g9"}, [], 2, "h9", "manor-in-the-way", {"other": "maid"}),
        ({"cat": "f9", "maid": "g9"}, [], 1, "g9", "manor-taken", {"other": "maid"}),
        ({"cat": "h9"}, [], 1, "h8", "illegal-manor-chairs", {}),
        ({"cat": "f9", "maid": "h8"}, ["maid"], 1, "g9", "illegal-manor-seated", {"other": "maid"}),
        ({"cat": "i4"}, ["cat"], 2, "i2", "manor-trap-too-early", {}),
        ({"cat": "h10"}, [], 1, "h11", "manor-furniture-there", {}),
        ({"cat": "f9"}, [], 4, "f9", "manor-own-square", {}),
        ({"cat": "i14"}, [], 1, "i15", "illegal-manor-door", {}),
        ({"cat": "f14"}, [], 3, "f13", "illegal-manor-no-crossing", {}),
        ({"maid": "f9"}, [], 1, "g9", "illegal-manor-eliminated", {}),
    ],
)
def test_why_not(pawns, seated, steps, square, code, facts):
    placement = GAME.read({"pawns": pawns, "seated": seated}).state.public.placement
    refusal = why_unreachable(placement, CAT, steps, placement.board.square(square))
    assert placement.board.square(square) not in reach(placement, CAT, steps)
    assert refusal.code == code
    assert refusal.facts.items() >= (facts | {"pawn": "cat", "square": square}).items()
