"""What a review leaves in the user's progress: the game's accuracy, the ideas that were missed, and drills."""

import hashlib
import json
from collections import Counter
from datetime import date
from typing import Any

from solvers.core.errors import TutorError
from tutor.core.spec import GameSpec
from tutor.learn import progress
from tutor.learn.review.analysis import GameAnalysis


def note_review(spec: GameSpec[Any, Any], analysis: GameAnalysis) -> TutorError | None:
    """Only a person's play is noted, and not while a drill would show their secrets to a rival at this screen."""
    session, game = analysis.session, spec.game
    is_secret = session.shared and session.actor is not None and spec.has_secrets(session.state)
    if not session.is_human(analysis.seat) or is_secret or not analysis.turns:
        return None
    faults = [turn.chief_part for turn in analysis.turns if turn.is_fault]
    drills = [progress.new_drill(game.name, game.write(part.view), part.idea) for part in faults if part.has_better]
    # With several people at the screen, nothing says which seat was the user's.
    counts = session.actor is None and not session.shared
    reviewed = progress.ReviewedGame(
        deal=_deal(analysis),
        day=date.today(),
        accuracy=analysis.accuracy if counts else None,
        missed=Counter(part.idea for part in faults if part.idea),
    )
    return progress.note_review(game.name, reviewed, drills)


def _deal(analysis: GameAnalysis) -> str:
    """A name for how the game began, which is the same in every review of it."""
    game, setup = analysis.session.game, analysis.session.setup
    start = setup.seed, setup.players, analysis.seat, game.options(setup.start.state), setup.position
    return hashlib.sha256(json.dumps(start, sort_keys=True, default=str).encode()).hexdigest()[:16]
