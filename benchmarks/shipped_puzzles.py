"""Mines the puzzles that come with the tutor, and retires the released ones that are too weak.

Run as `python -m benchmarks.shipped_puzzles GAME SIZE MINED`. It chooses at most SIZE puzzles, from those that are in
rotation and MINED new ones. Whatever leaves the rotation goes to `retired.json` as it is, so its id still opens.
"""

import os
import sys
from collections import Counter
from collections.abc import Iterable
from functools import partial

from benchmarks.run import Run
from solvers.core.budget import Budget
from tutor.core.formats import PACK_VERSION
from tutor.learn.puzzles.pack import RETIRED, SHIPPED, Pack, Puzzle, mine_puzzle, proved_puzzle, read_pack, write_pack

SEED = 2
_MOST_OF_A_THEME, _MOST_OF_A_GRADE, _MOST_OF_A_KIND = 0.16, 0.27, 0.33  # of the size
_MOST_RELEASED = 0.2  # they were composed, and most puzzles should come from games


def regraded(puzzle: Puzzle) -> Puzzle | None:
    found = proved_puzzle(puzzle.game, puzzle.content, Budget())
    return None if found.is_trivial else puzzle.model_copy(update={"grade": found.puzzle.grade})


def choose(puzzles: Iterable[Puzzle], size: int, chosen: dict[str, Puzzle], most: int) -> None:
    """Add puzzles in order, up to `most`, where their theme, grade and kind have room in a pack of this size."""
    for puzzle in puzzles:
        kept = chosen.values()
        shares = (
            (sum(each.theme == puzzle.theme for each in kept), _MOST_OF_A_THEME),
            (sum(each.grade == puzzle.grade for each in kept), _MOST_OF_A_GRADE),
            (sum(each.goal["kind"] == puzzle.goal["kind"] for each in kept), _MOST_OF_A_KIND),
        )
        if len(chosen) < most and all(count < share * size for count, share in shares):
            chosen.setdefault(puzzle.id, puzzle)


def main(game: str, size: int, mined: int) -> None:
    run, released = Run(workers=os.cpu_count() or 1), read_pack(SHIPPED[game]).puzzles
    retired = read_pack(RETIRED[game]).puzzles if RETIRED[game].exists() else []
    known, chosen = {puzzle.id for puzzle in (*released, *retired)}, dict[str, Puzzle]()
    choose(
        filter(None, run.map(regraded, released)),
        round(size * _MOST_RELEASED * 2),
        chosen,
        round(size * _MOST_RELEASED),
    )
    print(f"{len(chosen)} of {len(released)} released puzzles stay")
    new = run.map(partial(mine_puzzle, game, SEED), range(mined))
    choose((puzzle for puzzle in new if puzzle.id not in known), size, chosen, size)
    write_pack(SHIPPED[game], Pack(version=PACK_VERSION, puzzles=list(chosen.values())))
    write_pack(RETIRED[game], Pack(puzzles=[*retired, *(puzzle for puzzle in released if puzzle.id not in chosen)]))
    print(len(chosen), "in rotation")
    for label in (lambda each: each.goal["kind"]), (lambda each: each.grade), (lambda each: each.theme):
        print(dict(Counter(map(label, chosen.values())).most_common()))


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]))
