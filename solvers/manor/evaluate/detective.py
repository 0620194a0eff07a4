"""How soon the detective may end the game. The self-play simulator compiles this same function."""

import numpy as np
from numpy.typing import NDArray

DRAWS = 18


def survival(steps: int, detectives: int, others: int, all_detectives: int, discards: int) -> NDArray[np.float64]:
    """For 0 to DRAWS draws, the chance that the detective, who has `steps` to go, is still short of the door.

    The deck holds `detectives` and `others`. Once it is empty, it is taken to be rebuilt from `all_detectives` and
    the trap cards that are `discards` now.
    """
    chances, walked = np.ones(DRAWS + 1), np.zeros(steps + 1)
    walked[0] = 1.0
    for draw in range(DRAWS):
        total = 0.0
        for step in range(steps):
            if draw < others:
                left = max(detectives - step, 0)
                another = left / (left + others - draw)
            elif step < detectives:
                another = 1.0
            else:
                left = all_detectives - (step - detectives) % all_detectives
                another = left / (left + max(discards + others - draw, 1))
            walked[step + 1] += walked[step] * another
            walked[step] *= 1 - another
            total += walked[step]
        chances[draw + 1] = total
    return chances
