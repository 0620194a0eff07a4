"""Results as pandas data frames. Pandas is slow to import, so that waits until a frame is asked for."""

from collections.abc import Iterable, Mapping, Sequence
from importlib.util import find_spec
from typing import TYPE_CHECKING

from solvers.core.errors import TutorError
from tutor.core.translation import translated_errors, translator_for

if TYPE_CHECKING:
    import pandas as pd


def frame(rows: Iterable[Mapping[str, object]], columns: list[str] | None = None) -> "pd.DataFrame":
    if not find_spec("pandas"):  # on the static site, until a cell has imported it
        with translated_errors(translator_for("en")):
            raise TutorError("needs-pandas")
    import pandas as pd

    return pd.DataFrame(list(rows), columns=columns)


def game_row(number: int, seed: int, seats: Sequence[str], winner: int | None, moves: int) -> dict[str, object]:
    """The columns that a match's games and a tournament's have in common. `winner` is a seat."""
    players = {f"seat_{seat}": name for seat, name in enumerate(seats, 1)}
    return {"game": number, "seed": seed, **players, "winner": winner and seats[winner - 1], "moves": moves}
