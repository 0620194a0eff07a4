"""The shipped puzzles, as tests choose among them."""

from tutor.core.translation import translator_for
from tutor.learn.puzzles import pack

RELEASED_KINDS = {
    "mammoth": ("win", "no-escape"),
    "manor": ("trap", "force", "defence", "door"),
    "chests": ("win-race", "avoid-draw", "mend-table"),
}


def offered(game, *kinds):
    """Those in rotation, of these kinds or of any."""
    return [p for p in pack.in_rotation().values() if p.game == game and (not kinds or p.goal["kind"] in kinds)]


def retired(game):
    return pack.read_pack(pack.RETIRED[game]).puzzles


def one_of_each_kind():
    return list({(p.game, p.goal["kind"]): p for p in reversed(pack.in_rotation().values())}.values())


def wrong_try(task):
    right = task.right_tries()
    return next(move for move in task.tries() if move not in right)


def one_move_wins(count):
    """Mammoth puzzles in which ending the turn is wrong."""
    short = (p for p in offered("mammoth", "win") if p.grade == 1 and len(p.task(translator_for("en")).solution()) == 1)
    return [next(short) for _ in range(count)]
