"""How a game ended: who won and why."""

from typing import Any

from tutor.core.drawing import Child, element
from tutor.core.registry import spec_of
from tutor.core.session import HUMAN, Session
from tutor.core.translation import Translator
from tutor.ui.controller.board import BoardController
from tutor.ui.html import answers
from tutor.ui.html.controls import paragraphs


def ending(board: BoardController, translator: Translator, *more: Child) -> Child:
    session, you = board.session, _only_person(board.session)
    winner = session.game.winner(session.state)
    if winner is None:
        outcome = "lost" if _is_solo(session) else "draw"
    else:
        outcome = "won" if winner == you else "rival-won" if you else "player-won"
    headline = element("h3", "", translator(f"ending-{outcome}", seat=winner or 0))
    why = paragraphs(board.spec.wording.why_over(session.view, you, translator))
    return answers.card(f"ending-{outcome}", element("div", "tt-said", headline, why), *more, id="ending")


def _only_person(session: Session[Any, Any]) -> int | None:
    """At a real table, whoever works the screen may be any of the players."""
    players = session.setup.players
    is_known = players.count(HUMAN) == 1 and (not session.mode or _is_solo(session))
    return players.index(HUMAN) + 1 if is_known else None


def _is_solo(session: Session[Any, Any]) -> bool:
    return spec_of(session.game.name).game.seat_counts[-1] == 1
