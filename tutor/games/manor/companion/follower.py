"""Following a real game. Moves, hints and the solver are the plain presenter's; the pad takes what chance did."""

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import Any

from solvers.core.budget import Budget
from solvers.core.errors import TutorError
from solvers.core.game import Document, StartingPoint
from solvers.manor import turn
from solvers.manor.companion.following import Due, Followed
from solvers.manor.companion.game import FOLLOWING
from solvers.manor.dealing import undealt
from solvers.manor.reach import OUT
from solvers.manor.state import Phase, View
from tutor.core.drawing import Picture, stacked
from tutor.core.presenter import Event, Presenter, Slide, SolveRequest, Target
from tutor.core.results import Answer, Hint
from tutor.core.translation import Translator
from tutor.games.manor import PRESENTER, desk, wording
from tutor.games.manor.companion.entries import entry_pad, shuffle_pad
from tutor.games.manor.focus import read


class Follower(Presenter[Followed, Followed]):
    game = FOLLOWING
    bots = MappingProxyType({})
    style = PRESENTER.style
    options = ()
    follow_up = PRESENTER.follow_up
    trial = PRESENTER.trial

    def picture(self, view: Followed, translator: Translator, focus: str = "") -> Picture:
        focus = _in_play(view, focus)
        picked, seen = read(focus), _seen(view)
        turn_section, *rest = desk.sections(picked.shown(seen), translator, picked, view.due is Due.PLAY)
        sections = [
            turn_section,
            *entry_pad(view, translator, picked).sections(),
            *rest,
            *shuffle_pad(view, translator).sections(),
        ]
        return PRESENTER.picture(seen, translator, focus)[0], stacked("desk", desk.WIDTH, sections)

    def targets(self, view: Followed, translator: Translator, focus: str) -> Mapping[str, Target]:
        """On a rival's turn the user's own cards are not for playing."""
        kinds = [] if view.view.public.ending else ["overlay"]
        if view.due is Due.PLAY:
            kinds += ["steps", "pawn", "square", "portrait", "draw", "pass", *["card"] * view.own_turn]
        seen = view.view if view.own_turn else view.view._replace(hand=())
        plain = {key: t for key, t in PRESENTER.targets(seen, translator, focus).items() if key.split(":")[0] in kinds}
        return plain | entry_pad(view, translator, read(focus)).targets | shuffle_pad(view, translator).targets

    def prompt(self, view: Followed, translator: Translator, focus: str) -> str:
        public, due = view.view.public, view.due
        who = wording.player(view.view, public.seat, translator)
        if due is Due.NOTHING or (due is Due.PLAY and view.own_turn):
            return PRESENTER.prompt(view.view, translator, focus)
        if due is Due.PLAY and public.phase is Phase.MOVE:
            if read(focus).pawn == OUT and turn.can_move(public):
                return translator("manor-follow-move", who=who)
            plain = PRESENTER.prompt(view.view._replace(seat=public.seat), translator, focus)
            return translator("at-place", place=who, text=plain)
        pawn = view.heir if due is Due.HEIR else public.moved[-1] if public.moved else OUT
        facts = {"who": who, "pawn": wording.pawn_name(pawn, translator, public.board)}
        code = f"manor-follow-{public.phase if due is Due.PLAY else due}"
        return translator(code, own=int(view.own_turn), count=view.owed, **facts)

    def describe(self, view: Followed, translator: Translator) -> str:
        return wording.describe(_seen(view), translator)

    def narrate(self, event: Event[Followed], translator: Translator) -> str:
        before, after = event.before, event.after
        verb, _, rest = event.move.partition(" ")
        if verb == "shuffle":
            return translator("manor-follow-log-shuffle")
        if verb == "discard":
            return translator("manor-follow-log-discard", card=wording.card_name(rest, translator)) if rest else ""
        if after.played:
            return ""
        move = f"trap {before.played}" if before.played else event.move
        return wording.narrate(Event(event.actor, move, before.view, after.view), translator)

    def pause(self, event: Event[Followed]) -> int:
        """The user has just seen it happen, and has more to enter."""
        return 0

    def names(self, view: Followed, translator: Translator) -> Mapping[str, str]:
        return PRESENTER.names(view.view, translator)

    def kept(self, focus: str) -> str:
        return PRESENTER.kept(focus)

    def remark(self, view: Followed, translator: Translator, focus: str) -> str:
        return PRESENTER.remark(view.view, translator, _in_play(view, focus))

    def aimed(self, view: Followed, move: str, focus: str) -> str:
        return PRESENTER.aimed(view.view, move, focus)

    def can_follow_up(self, view: Followed) -> bool:
        return view.deciding and PRESENTER.can_follow_up(view.view)

    def tried(self, view: Followed, focus: str) -> Document | None:
        return PRESENTER.tried(view.view, focus)

    def advise(self, view: Followed, budget: Budget) -> Any:
        return PRESENTER.advise(_deciding(view), budget)

    def hint(self, view: Followed, advice: Any, level: int, translator: Translator) -> tuple[Hint, Sequence[str]]:
        return PRESENTER.hint(view.view, advice, level, translator)

    def solve(
        self, problem: SolveRequest[Followed, Followed], budget: Budget, report: Callable[[Any], None] | None
    ) -> Any:
        return PRESENTER.solve(_plain(problem), budget, report)

    def answer(self, solution: Any, translator: Translator) -> Answer:
        return PRESENTER.answer(solution, translator)

    def slides(
        self, problem: SolveRequest[Followed, Followed], solution: Any, translator: Translator
    ) -> Sequence[Slide]:
        return PRESENTER.slides(_plain(problem), solution, translator)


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


def _plain(problem: SolveRequest[Followed, Followed]) -> SolveRequest[Any, View]:
    view = _deciding(problem.view)
    return SolveRequest(view, undealt(view), StartingPoint(undealt(view)), problem.asked)
