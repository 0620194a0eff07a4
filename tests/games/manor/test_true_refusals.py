"""Every fact in the refusal of a pawn's move, worked out again on a plain graph in random games."""

import inspect
import re
from collections import Counter
from dataclasses import replace
from random import Random

import networkx as nx
import pytest

import tutor
from solvers.core.errors import IllegalMove
from solvers.manor.rules import reach, referee
from solvers.manor.rules.game import GAME
from solvers.manor.rules.notation import Move
from solvers.manor.rules.pieces import PAWNS
from solvers.manor.rules.state import Phase
from tests.games.manor.plain_facts import distance, squares_of_kind
from tests.games.manor.playing import steps_from
from tests.games.manor.test_reach import own_paths, plain_graph

LODGE = {
    "rows": ["Pcccccc.#.", ".S.B....##", "c.....c...", ".F...L.#..", "cccc..D#.P"],
    "walls": ["c3|d3", "e2|f2", "i3|j3", "e4|e5"],
}
"""It has walls, a dead end, a square that is cut off, and a passage that changes a path's parity."""


class Case:
    def __init__(self, placement, move, facts):
        self.placement, self.board, self.move, self.facts = placement, placement.board, move, facts
        self.start, self.end, self.steps = placement.squares[move.pawn], move.square, move.steps
        self.graph, self.chairs = plain_graph(self.board), squares_of_kind(self.board, "c")
        self.other = PAWNS.index(facts["other"]) if "other" in facts else None

    def is_on(self, letters):
        return self.end in squares_of_kind(self.board, letters)

    def barred(self):
        """The chairs, unless the pawn has no move that avoids them."""
        paths = own_paths(self.graph, self.placement, self.move.pawn, self.steps)
        return self.chairs if any(self.chairs.isdisjoint(path) for path in paths) else set()

    def distance(self, board=None):
        return distance(board or self.board, self.start, self.end, self.barred())

    def paths(self, barred):
        """Those that fit the die, if the other pawns were not there."""
        free = nx.restricted_view(self.graph, (barred | {self.board.door} - {self.end}) - {self.start}, [])
        found = nx.all_simple_paths(free, self.start, {self.end} & set(free), self.steps)
        return [path for path in found if len(path) == self.steps + 1 or self.end == self.board.door]

    def names_a_wall(self):
        wall = tuple(sorted(self.board.square(self.facts[side]) for side in "ab"))
        return wall in self.board.walls and self.distance(replace(self.board, walls=frozenset())) <= self.steps


CHECKS = {
    "illegal-manor-eliminated": lambda c: c.move.pawn not in c.placement.living,
    "illegal-manor-seated": lambda c: (
        c.other in c.placement.seated and own_paths(c.graph, c.placement, c.other, c.steps)
    ),
    "manor-furniture-there": lambda c: c.is_on("#"),
    "manor-own-square": lambda c: c.start == c.end,
    "manor-taken": lambda c: c.placement.squares[c.other] == c.end,
    "illegal-manor-door": lambda c: c.is_on("D") and c.move.pawn != c.placement.portrait,
    "manor-trap-too-early": lambda c: c.is_on("SBEFL") and c.other in c.placement.seated,
    "illegal-manor-chairs": lambda c: c.barred() and (c.paths(set()) or c.distance() is None),
    "manor-in-the-way": lambda c: any(c.placement.squares[c.other] in path for path in c.paths(c.barred())),
    "manor-cut-off": lambda c: distance(c.board, c.start, c.end, set()) is None,
    "manor-too-far": lambda c: c.facts["distance"] == c.distance() > c.steps,
    "manor-wall-between": lambda c: c.facts["distance"] == c.distance() > c.steps and c.names_a_wall(),
    "manor-parity": lambda c: c.facts["distance"] == c.distance() and c.facts["odd"] == c.distance() % 2 != c.steps % 2,
    "illegal-manor-no-crossing": lambda c: not c.paths(set()) and c.distance() < c.steps,
}


def test_every_refusal_of_a_square_has_a_check():
    raised = re.findall(r'IllegalMove\(\s*"manor\.([a-z-]+)"(?:,\s*"([a-z-]+)")?', inspect.getsource(reach))
    assert set(CHECKS) == {code or f"illegal-manor-{rule}" for rule, code in raised}


def test_the_refusals_of_random_games_are_true():
    rng, met = Random(0), Counter()
    for seed in range(4):
        for state, _, _ in steps_from(GAME.start(2, {"board": LODGE, "turn_limit": 30}, seed).state, rng):
            public = state.public
            for _ in range(40 if public.phase is Phase.MOVE and referee.actor(state) == public.seat else 0):
                pawn = rng.choice([pawn for pawn in range(len(PAWNS)) if pawn not in public.moved])
                move = Move("move", pawn, rng.choice(public.dice), rng.randrange(len(public.board.kinds)))
                try:
                    referee.apply(state, move)
                except IllegalMove as error:
                    met[error.code] += 1
                    if met[error.code] <= 25:
                        assert CHECKS[error.code](Case(public.placement, move, error.facts)), (error.code, error.facts)
    assert set(met) == set(CHECKS)


@pytest.mark.parametrize(
    ("lang", "start", "end", "said"),
    [
        ("en", "h3", "h9", "h9 is 10 steps away"),
        ("en", "e2", "f2", "A wall stands between e2 and f2: the way round to f2 takes 3 steps"),
        ("fr", "e2", "f2", "Un mur sépare e2 de f2"),
    ],
)
def test_a_distance_goes_round_chairs_and_a_wall_is_named(lang, start, end, said):
    game = tutor.load({"game": "manor", "pawns": {"cat": start, "maid": "c13"}, "roll": [1, 2]}, lang=lang)
    with pytest.raises(tutor.IllegalMove, match=said):
        game.play(f"cat 1 {end}")
