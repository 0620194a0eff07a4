"""The way through every lesson and puzzle is made of what the keys reach, and the text holds what the picture shows."""

import heapq
import math
import re
from itertools import product

import pytest

import tutor
from solvers.chests.rules import notation
from tests.support.games import full, games_with
from tests.support.positions import AT_THE_CHEST, ONE_PIECE, THROUGH_A_PASSAGE
from tests.support.screen import Screen
from tutor.core.actions import Drag, Play, Run, Select
from tutor.core.registry import spec_of
from tutor.core.translation import translator_for
from tutor.games.chests.coordinates import to_picture
from tutor.games.chests.targets import field_value
from tutor.learn.lessons.course import course
from tutor.learn.lessons.exercise import ExerciseTask
from tutor.learn.puzzles import pack

ENGLISH = translator_for("en")
NUDGES = (1, 0.25, 0.01)  # inches, as in js/drag.js
MOST_NUDGES = 400


class Keys:
    """A board with no pointer and no "Show me". Page Down reaches every legal target but the ground and the handle."""

    def __init__(self, task):
        self.game, self.view = task.session.game.name, task.session.view
        self.renderer = task.renderer or spec_of(self.game).renderer
        self.selection = self.renderer.no_selection

    def target(self, key):
        scene = self.renderer.render(self.view, self.selection, ENGLISH, can_move=True)
        target = scene.targets[key]
        assert target.legal and target.label and target.gesture in (None, "drag")
        assert any(f'data-key="{key}"' in panel.hit_areas + panel.markup for panel in scene.picture)
        return target

    def press(self, key):
        target = self.target(key)
        if isinstance(target.action, Select) and not target.selected:
            self.selection = target.action.selection
        return target.action

    def make(self, move):
        """The move that the keys give for this one."""
        keys = self.renderer.keys_of(self.view, move)
        if self.game == "chests":
            self._prepare(notation.parse(self.view, move))
        action = [self.press(key) for key in keys if key != "draft"][-1]
        assert isinstance(action, Play | Run)
        return action.move if isinstance(action, Play) else move

    def _prepare(self, move):
        if move.verb in ("wounds", "place", "set", "special"):
            self.press("tool:referee")
        if move.model is not None:
            self.press(f"model:{self.view.models[move.model].name}")
        if move.point and move.target is None:
            self._nudge_to(move.point)
        for _ in range(round((move.numbers[0] - self.selection.angle) % 360 / 15) if move.verb == "scenery" else 0):
            self.press("left")
        if move.verb == "special":
            self._enter_special_action(move)

    def _enter_special_action(self, move):
        self.press("special")
        while more := move.number - self.selection.special.number:
            self.press("cost +" if more > 0 else "cost -")
        for effect in move.effects:
            model = self.view.models[effect.model]
            self.press(f"model:{model.name}")
            if effect.point:
                self._nudge_to(effect.point)
            was = model.wounds if effect.verb == "wounds" else effect.word and field_value(model, effect.word)
            key = self.renderer.keys_of(self.view, notation.format_move(self.view, effect))[-1]
            for _ in range(1 if effect.point else abs(effect.number - was)):
                self.press(key)

    def _dragged_to(self, point):
        return self.renderer.after_drag(self.view, self.selection, Drag("drag", to_picture(point)))

    def _nudge_to(self, goal):
        """Nearest first, since a token clings to the scenery on its way."""
        start = tuple(map(float, re.search(r"\((.*) ; (.*)\)", self.target("draft").label).groups()))
        self.selection = self._dragged_to(start)
        waiting, seen = [(math.dist(start, goal), start, self.selection)], {start}
        for _ in range(MOST_NUDGES):
            gap, (x, y), self.selection = heapq.heappop(waiting)
            if gap < 0.005:
                return
            for step, (east, north) in product(NUDGES, ((1, 0), (0, 1), (-1, 0), (0, -1))):
                if step / 2 < gap < max(0.3, 30 * step**2):
                    selection = self._dragged_to((x + step * east, y + step * north))
                    if (point := selection.point) not in seen:
                        seen.add(point)
                        heapq.heappush(waiting, (math.dist(point, goal), point, selection))
        raise AssertionError(f"the arrows do not reach {goal}")


def do_by_keys(task):
    while not task.done:
        assert task.attempt(Keys(task).make(task.solution()[0])).kind != "wrong"


@pytest.mark.parametrize("game", games_with("lessons"))
@pytest.mark.parametrize("each", [slice(1), full(slice(None))], ids=["first exercises", "all"])
def test_every_lesson_can_be_done_by_keys(game, each):
    for lesson in course(game):
        for exercise in lesson.exercises[each]:
            do_by_keys(ExerciseTask(game, exercise, ENGLISH))


@pytest.mark.parametrize("game", games_with("puzzles"))
@pytest.mark.parametrize("each", [slice(3), full(slice(None))], ids=["first three", "all"])
def test_every_puzzle_can_be_done_by_keys(game, each):
    for puzzle in [puzzle for puzzle in pack.shipped().values() if puzzle.game == game][each]:
        do_by_keys(puzzle.task(ENGLISH))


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
    told = len(screen.log)
    screen.click("end")
    update = screen.widget.update
    assert update["news"] == screen.log[told:] and len(update["news"]) > len(update["frames"])
    screen.send(key="deselect")
    assert screen.widget.update["news"] is None
    screen.press("Undo")
    assert screen.widget.update["news"] == ["The position has changed."]
