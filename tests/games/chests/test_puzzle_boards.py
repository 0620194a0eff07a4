"""What the boards of the puzzles offer, and what they hold back."""

from tests.games.chests.test_puzzles import EN, FR, PIECE, PUZZLES, RACES
from tutor.core.actions import Play, Select
from tutor.core.jobs import wait_for_all
from tutor.games.chests.coordinates import to_picture
from tutor.games.chests.selection import Selection
from tutor.ui.controller.practice import Practice


def send(board, key, point=None):
    board.receive({"revision": board.screen.revision, "key": key} | ({"point": to_picture(point)} if point else {}))
    assert wait_for_all(60)


def test_a_race_offers_no_fight_no_run_and_no_referee():
    task = RACES[0].task(EN)
    view = task.session.view
    index = max(view.models_of(view.seat), key=lambda index: view.models[index].ap)
    scene = task.renderer.render(view, Selection(model=index, point=(view.models[index].disc.x, 5)), EN, can_move=True)
    models = [target for key, target in scene.targets.items() if key.startswith("model:")]
    assert all(isinstance(target.action, Select) and not target.outlined for target in models)
    assert "tool:referee" not in scene.targets and "Referee" not in str(scene.picture)
    assert " walk " in scene.targets["put"].action.move and not scene.targets["put"].legal


def test_only_the_button_tries_a_place_and_a_miss_leaves_the_piece_there():
    verdicts = []
    board = Practice([PIECE.task], EN, on_feedback=lambda _, feedback: verdicts.append(feedback.kind)).board
    assert "put" not in board.screen.scene.targets
    send(board, "ground", (12, 13))
    for key in ("left", "draft", "tool:ruler", "close"):
        send(board, key)
    assert not verdicts
    send(board, "put")
    assert verdicts == ["wrong"] and board.screen.scene.targets["put"].action == Play("scenery 12 13 15")


def test_each_kind_has_a_title_and_a_short_goal():
    for kind, puzzle in {puzzle.goal["kind"]: puzzle for puzzle in PUZZLES}.items():
        for translator in (EN, FR):
            text, details = puzzle.task(translator).explain(translator)
            assert translator.has(f"puzzle-chests-{kind}") and len(text.splitlines()[0]) <= 120 and details
