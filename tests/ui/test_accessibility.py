"""The way through every lesson and puzzle is made of what the keys reach, and the text holds what the picture shows."""

import heapq
import math
import re
from itertools import product

import pytest

import tutor
from solvers.chests.rules import notation
from tests.support.positions import AT_THE_CHEST, ONE_PIECE, THROUGH_A_PASSAGE
from tests.support.screen import Screen
from tutor.core.registry import GAMES
from tutor.core.translation import translator_for
from tutor.games.chests.selection import read
from tutor.games.chests.coordinates import to_picture
from tutor.learn.lessons.course import course
from tutor.learn.lessons.exercise import ExerciseTask
from tutor.learn.puzzles import pack

WORDS = translator_for("en")
NUDGES = (1, 0.25, 0.01)  # inches, as in static/drag.js
MOST_NUDGES = 400


class Keys:
    """A board with no pointer and no "Show me". Page Down reaches every legal target but the ground and the handle."""

    def __init__(self, task):
        self.presenter, self.view, self.focus = task.presenter, task.session.view, ""

    def target(self, key):
        target = self.presenter.targets(self.view, WORDS, self.focus)[key]
        assert target.legal and target.label and target.grab in ("", "drag")
        return target

    def press(self, key):
        target = self.target(key)
        assert f'data-key="{key}"' in "".join(p.body for p in self.presenter.picture(self.view, WORDS, self.focus))
        if target.focus is not None and not target.picked:
            self.focus = target.focus
        return target.move

    def make(self, move):
        """The move that the keys give for this one."""
        keys = self.presenter.keys(self.view, move)
        if self.presenter.game.name == "chests":
            self._prepare(notation.parse(self.view, move))
        played = [self.press(key) for key in keys if key != "draft"][-1]
        return played or (move if self.presenter.errand(self.view, self.focus) else "")

    def _prepare(self, move):
        if move.verb in ("wounds", "place"):
            self.press("tool:referee")
        if move.model is not None:
            self.press(f"model:{self.view.models[move.model].name}")
        if move.point and move.target is None:
            self._nudge_to(move.point)
        for _ in range(round((move.numbers[0] - self._angle()) % 360 / 15) if move.verb == "scenery" else 0):
            self.press("left")

    def _angle(self):
        return read(self.focus).angle

    def _nudge_to(self, goal):
        """Nearest first, since a token clings to the scenery on its way."""
        start = tuple(map(float, re.search(r"\((.*) ; (.*)\)", self.target("draft").label).groups()))
        self.focus = self.presenter.pointed(self.view, self.focus, "drag", to_picture(start))
        waiting, seen = [(math.dist(start, goal), start, self.focus)], {start}
        for _ in range(MOST_NUDGES):
            gap, (x, y), self.focus = heapq.heappop(waiting)
            if gap < 0.005:
                return
            for step, (east, north) in product(NUDGES, ((1, 0), (0, 1), (-1, 0), (0, -1))):
                if step / 2 < gap < max(0.3, 30 * step**2):
                    focus = self.presenter.pointed(
                        self.view, self.focus, "drag", to_picture((x + step * east, y + step * north))
                    )
                    if (point := read(focus).point) not in seen:
                        seen.add(point)
                        heapq.heappush(waiting, (math.dist(point, goal), point, focus))
        raise AssertionError(f"the arrows do not reach {goal}")


def do_by_keys(task):
    while not task.done:
        assert task.attempt(Keys(task).make(task.solution()[0])).kind != "wrong"


@pytest.mark.parametrize("game", GAMES)
def test_every_lesson_can_be_done_by_keys(game):
    for lesson in course(game):
        for exercise in lesson.exercises:
            do_by_keys(ExerciseTask(game, exercise, WORDS))


@pytest.mark.parametrize("game", GAMES)
def test_every_puzzle_can_be_done_by_keys(game):
    for puzzle in pack.shipped().values():
        if puzzle.game == game:
            do_by_keys(puzzle.task(WORDS))


@pytest.mark.parametrize(
    ("position", "facts"),
    [
        (
            THROUGH_A_PASSAGE,
            ["Stairs: n2.", "Front door: i15.", "Furniture: c1–e1,", "Wall: e2/f2,", "Eliminated: Butler"],
        ),
        (ONE_PIECE, ["(4 ; 12), (12 ; 12), (20 ; 12)", "3.5″ × 2.5″", "Zone: from (3 ; 0) to (9 ; 3)"]),
        (AT_THE_CHEST, ["Life: white 0, yellow", "Defence", "charge 6″"]),
    ],
    ids=["manor", "set-up", "battle"],
)
def test_the_text_holds_what_a_move_depends_on(position, facts):
    text = repr(tutor.load(position))
    assert [fact for fact in facts if fact not in text] == []


def test_the_news_is_each_step_once_even_where_it_has_no_frame():
    game = tutor.play("mammoth", seed=7)
    screen = Screen(game)
    told = len(screen.board.scene["log"])
    screen.click("end")
    scene = screen.board.scene
    assert scene["news"] == scene["log"][told:] and len(scene["news"]) > len(scene["frames"])
    screen.send(focus="")
    assert screen.board.scene["news"] is None
    screen.press("Undo")
    assert screen.board.scene["news"] == ["The position has changed."]
