"""Following a real game. Moves, hints and the solver are the plain presenter's; the pad takes what chance did."""

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import Any

from solvers.budget import Budget
from solvers.errors import TutorError
from solvers.game import Document, Opening
from solvers.manor import turn
from solvers.manor.companion.following import Due, Followed
from solvers.manor.companion.game import FOLLOWING
from solvers.manor.dealing import undealt
from solvers.manor.reach import OUT
from solvers.manor.state import Phase, View
from tutor.drawing import Picture, stacked
from tutor.games.manor import PRESENTER, desk, wording
from tutor.games.manor.companion.entries import entry_pad, shuffle_pad
from tutor.games.manor.focus import read
from tutor.games.presenter import Event, Presenter, Problem, Slide, Target
from tutor.locale import Words
from tutor.results import Answer, Hint


class Follower(Presenter[Followed, Followed]):
    game = FOLLOWING
    bots = MappingProxyType({})
    style = PRESENTER.style
    options = ()
    follow_up = PRESENTER.follow_up
    trial = PRESENTER.trial

    def picture(self, view: Followed, words: Words, focus: str = "") -> Picture:
        focus = _in_play(view, focus)
        picked, seen = read(focus), _seen(view)
        turn_section, *rest = desk.sections(picked.shown(seen), words, picked, view.due is Due.PLAY)
        sections = [
            turn_section,
            *entry_pad(view, words, picked).sections(),
            *rest,
            *shuffle_pad(view, words).sections(),
        ]
        return PRESENTER.picture(seen, words, focus)[0], stacked("desk", desk.WIDTH, sections)

    def targets(self, view: Followed, words: Words, focus: str) -> Mapping[str, Target]:
        """On a rival's turn the user's own cards are not for playing."""
        kinds = [] if view.view.public.ending else ["overlay"]
        if view.due is Due.PLAY:
            kinds += ["steps", "pawn", "square", "portrait", "draw", "pass", *["card"] * view.own_turn]
        seen = view.view if view.own_turn else view.view._replace(hand=())
        plain = {key: t for key, t in PRESENTER.targets(seen, words, focus).items() if key.split(":")[0] in kinds}
        return plain | entry_pad(view, words, read(focus)).targets | shuffle_pad(view, words).targets

    def prompt(self, view: Followed, words: Words, focus: str) -> str:
        public, due = view.view.public, view.due
        who = wording.player(view.view, public.seat, words)
        if due is Due.NOTHING or (due is Due.PLAY and view.own_turn):
            return PRESENTER.prompt(view.view, words, focus)
        if due is Due.PLAY and public.phase is Phase.MOVE:
            if read(focus).pawn == OUT and turn.can_move(public):
                return words("manor-follow-move", who=who)
            plain = PRESENTER.prompt(view.view._replace(seat=public.seat), words, focus)
            return words("at-place", place=who, text=plain)
        pawn = view.heir if due is Due.HEIR else public.moved[-1] if public.moved else OUT
        facts = {"who": who, "pawn": wording.pawn_name(pawn, words, public.board)}
        code = f"manor-follow-{public.phase if due is Due.PLAY else due}"
        return words(code, own=int(view.own_turn), count=view.owed, **facts)

    def describe(self, view: Followed, words: Words) -> str:
        return wording.describe(_seen(view), words)

    def narrate(self, event: Event[Followed], words: Words) -> str:
        before, after = event.before, event.after
        verb, _, rest = event.move.partition(" ")
        if verb == "shuffle":
            return words("manor-follow-log-shuffle")
        if verb == "discard":
            return words("manor-follow-log-discard", card=wording.card_name(rest, words)) if rest else ""
        if after.played:
            return ""
        move = f"trap {before.played}" if before.played else event.move
        return wording.narrate(Event(event.actor, move, before.view, after.view), words)

    def pause(self, event: Event[Followed]) -> int:
        """The user has just seen it happen, and has more to enter."""
        return 0

    def names(self, view: Followed, words: Words) -> Mapping[str, str]:
        return PRESENTER.names(view.view, words)

    def kept(self, focus: str) -> str:
        return PRESENTER.kept(focus)

    def remark(self, view: Followed, words: Words, focus: str) -> str:
        return PRESENTER.remark(view.view, words, _in_play(view, focus))

    def aimed(self, view: Followed, move: str, focus: str) -> str:
        return PRESENTER.aimed(view.view, move, focus)

    def can_follow_up(self, view: Followed) -> bool:
        return view.deciding and PRESENTER.can_follow_up(view.view)

    def tried(self, view: Followed, focus: str) -> Document | None:
        return PRESENTER.tried(view.view, focus)

    def advise(self, view: Followed, budget: Budget) -> Any:
        return PRESENTER.advise(_deciding(view), budget)

    def hint(self, view: Followed, advice: Any, level: int, words: Words) -> tuple[Hint, Sequence[str]]:
        return PRESENTER.hint(view.view, advice, level, words)

    def solve(self, problem: Problem[Followed, Followed], budget: Budget, report: Callable[[Any], None] | None) -> Any:
        return PRESENTER.solve(_plain(problem), budget, report)

    def answer(self, solution: Any, words: Words) -> Answer:
        return PRESENTER.answer(solution, words)

    def slides(self, problem: Problem[Followed, Followed], solution: Any, words: Words) -> Sequence[Slide]:
        return PRESENTER.slides(_plain(problem), solution, words)


def _seen(state: Followed) -> View:
    """No ending is announced before the winner is known."""
    view = state.view
    return view._replace(public=view.public._replace(ending=None)) if state.due is Due.HEIR else view


def _in_play(state: Followed, focus: str) -> str:
    """An overlay ends with the game: no way leads to a door that a pawn stands on."""
    return "" if state.view.public.ending else focus


def _deciding(state: Followed) -> View:
    if not state.deciding:
        raise TutorError("companion-dice-first" if state.own_turn else "manor-follow-not-your-turn")
    return state.view


def _plain(problem: Problem[Followed, Followed]) -> Problem[Any, View]:
    view = _deciding(problem.view)
    return Problem(view, undealt(view), Opening(undealt(view)), problem.asked)
