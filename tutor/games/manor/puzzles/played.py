"""Puzzles from bots' games. A position is as it was played; the coming rolls and a rival's card are dealt afresh."""

from random import Random
from typing import Any

from solvers.core.budget import PositionBudget
from solvers.core.cpsat import OrToolsUnavailable
from solvers.core.errors import TutorError
from solvers.manor.puzzles.definition import ATTACK_KINDS, DOOR_KINDS, read_puzzle, with_answers
from solvers.manor.puzzles.proof import prove_puzzle
from solvers.manor.rules import position
from solvers.manor.rules.deck import TRAP_CARDS
from solvers.manor.rules.game import GAME
from solvers.manor.rules.state import Phase, View
from tutor.core.puzzle_maker import PuzzleContent
from tutor.learn.puzzles import played_games

_WORK = 30_000  # positions that one candidate's search may take
_MOST_PAWNS = {"force-three": 6}
_MOST_FIRST_MOVES = 90
_DOOR_STEPS = {"door": range(1, 13), "force-door": range(3, 16)}
_KEPT_KEYS = ("game", "pawns", "mine", "portrait", "roll", "dice", "moved")


def find_played(kind: str, has_one_die: bool, seed: int) -> PuzzleContent:
    rng = Random(seed)
    for step in played_games.decisions("manor", ["easy", "gentle"], [{"turn_limit": 80}], seed):
        view = GAME.view(step.before, step.actor)
        if _may_fit(view, kind, has_one_die):
            try:
                table, goal = _position(view, kind), _goal(kind, rng)
                if len(read_puzzle(table, goal).start.fast_moves()) <= _MOST_FIRST_MOVES or kind in ("trap", "door"):
                    content = PuzzleContent(table, with_answers(table, goal, PositionBudget(_WORK)))
                    if "answers" in goal or prove_puzzle(read_puzzle(*content), PositionBudget(_WORK)):
                        return content
            except OrToolsUnavailable:
                raise  # no other position would do better
            except TutorError:
                continue
    raise AssertionError("the games never end")


def _may_fit(view: View, kind: str, has_one_die: bool) -> bool:
    public, placement = view.public, view.public.placement
    if public.phase is not Phase.MOVE or placement.seated or (len(public.dice) == 1) != has_one_die:
        return False
    if kind in DOOR_KINDS:
        steps = public.board.door_distance.get(placement.squares[placement.portrait])
        return placement.portrait in view.mine and steps in _DOOR_STEPS[kind]
    return len(placement.living) <= _MOST_PAWNS.get(kind, 12) and (bool(view.hand) or kind not in ATTACK_KINDS)


def _position(view: View, kind: str) -> dict[str, Any]:
    table = {key: value for key, value in position.write(view).items() if key in _KEPT_KEYS}
    return table | ({"hand": list(view.hand[:2])} if kind in ATTACK_KINDS else {"cards": [0, int(kind == "defence")]})


def _goal(kind: str, rng: Random) -> dict[str, Any]:
    """The rival rolls low and the learner high, or else next to nothing could be forced."""

    def roll(least: int, most: int) -> list[int]:
        return sorted(rng.randint(least, most) for _ in range(2))

    low, high = roll(1, 3), roll(3, 6)
    keys: dict[str, dict[str, Any]] = {
        "defence": {"rival_roll": roll(2, 6), "card": rng.choice(TRAP_CARDS)},
        "force": {"rival_roll": low, "next_roll": high},
        "force-door": {"rival_roll": low, "next_roll": high, "answers": []},
        "force-three": {
            "rival_roll": low,
            "next_roll": roll(2, 5),
            "second_rival_roll": roll(1, 3),
            "third_roll": high,
            "answers": [],
        },
        "safest": {"answers": []},
    }
    return {"kind": kind, **keys.get(kind, {})}
