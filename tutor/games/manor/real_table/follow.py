"""Following a real game. Moves, hints and the solver are the plain presenter's; the pad takes what chance did."""

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import Any

from solvers.core.budget import Budget
from solvers.core.errors import TutorError
from solvers.core.game import Document, StartingPoint
from solvers.manor.editing.followed_game import FOLLOWED_GAME
from solvers.manor.editing.following import FollowedState, NextEntry
from solvers.manor.rules import turn
from solvers.manor.rules.dealing import undealt_state
from solvers.manor.rules.reach import OUT
from solvers.manor.rules.state import Phase, View
from tutor.core.drawing import Picture, stacked
from tutor.core.presenter import Event, Presenter, Slide, SolveRequest, Target
from tutor.core.results import Answer, Hint
from tutor.core.translation import Translator
from tutor.games.manor import PRESENTER, side_panel, wording
from tutor.games.manor.real_table.entry_panel import entry_buttons, shuffle_button
from tutor.games.manor.selection import read


class Follower(Presenter[FollowedState, FollowedState]):
    game = FOLLOWED_GAME
    bots = MappingProxyType({})
    style = PRESENTER.style
    options = ()
    follow_up = PRESENTER.follow_up
    trial = PRESENTER.trial

    def picture(self, view: FollowedState, translator: Translator, selection: str = "") -> Picture:
        selection = _in_play(view, selection)
        picked, seen = read(selection), _seen(view)
        turn_section, *rest = side_panel.sections(
            picked.shown(seen), translator, picked, view.next_entry is NextEntry.PLAY
        )
        sections = [
            turn_section,
            *entry_buttons(view, translator, picked).sections(),
            *rest,
            *shuffle_button(view, translator).sections(),
        ]
        return PRESENTER.picture(seen, translator, selection)[0], stacked("side-panel", side_panel.WIDTH, sections)

    def targets(self, view: FollowedState, translator: Translator, selection: str) -> Mapping[str, Target]:
        """On a rival's turn the user's own cards are not for playing."""
        kinds = [] if view.view.public.ending else ["overlay"]
        if view.next_entry is NextEntry.PLAY:
            kinds += ["steps", "pawn", "square", "portrait", "draw", "pass", *["card"] * view.own_turn]
        seen = view.view if view.own_turn else view.view._replace(hand=())
        plain = {
            key: t for key, t in PRESENTER.targets(seen, translator, selection).items() if key.split(":")[0] in kinds
        }
        return (
            plain | entry_buttons(view, translator, read(selection)).targets | shuffle_button(view, translator).targets
        )

    def prompt(self, view: FollowedState, translator: Translator, selection: str) -> str:
        public, due = view.view.public, view.next_entry
        who = wording.player(view.view, public.seat, translator)
        if due is NextEntry.NOTHING or (due is NextEntry.PLAY and view.own_turn):
            return PRESENTER.prompt(view.view, translator, selection)
        if due is NextEntry.PLAY and public.phase is Phase.MOVE:
            if read(selection).pawn == OUT and turn.can_move(public):
                return translator("manor-follow-move", who=who)
            plain = PRESENTER.prompt(view.view._replace(seat=public.seat), translator, selection)
            return translator("at-place", place=who, text=plain)
        pawn = view.heir if due is NextEntry.HEIR else public.moved[-1] if public.moved else OUT
        facts = {"who": who, "pawn": wording.pawn_name(pawn, translator, public.board)}
        code = f"manor-follow-{public.phase if due is NextEntry.PLAY else due}"
        return translator(code, own=int(view.own_turn), count=view.discards_due, **facts)

    def describe(self, view: FollowedState, translator: Translator) -> str:
        return wording.describe(_seen(view), translator)

    def narrate(self, event: Event[FollowedState], translator: Translator) -> str:
        before, after = event.before, event.after
        verb, _, rest = event.move.partition(" ")
        if verb == "shuffle":
            return translator("manor-follow-log-shuffle")
        if verb == "discard":
            return translator("manor-follow-log-discard", card=wording.card_name(rest, translator)) if rest else ""
        if after.played or (verb == "owner" and not before.played):
            return ""
        move = f"trap {before.played}" if before.played else event.move
        return wording.narrate(Event(event.actor, move, before.view, after.view), translator)

    def pause(self, event: Event[FollowedState]) -> int:
        """The user has just seen it happen, and has more to enter."""
        return 0

    def names(self, view: FollowedState, translator: Translator) -> Mapping[str, str]:
        return PRESENTER.names(view.view, translator)

    def kept(self, selection: str) -> str:
        return PRESENTER.kept(selection)

    def remark(self, view: FollowedState, translator: Translator, selection: str) -> str:
        return PRESENTER.remark(view.view, translator, _in_play(view, selection))

    def aimed(self, view: FollowedState, move: str, selection: str) -> str:
        return PRESENTER.aimed(view.view, move, selection)

    def can_follow_up(self, view: FollowedState) -> bool:
        return view.deciding and PRESENTER.can_follow_up(view.view)

    def tried(self, view: FollowedState, selection: str) -> Document | None:
        return PRESENTER.tried(view.view, selection)

    def advise(self, view: FollowedState, budget: Budget) -> Any:
        return PRESENTER.advise(_deciding(view), budget)

    def hint(self, view: FollowedState, advice: Any, level: int, translator: Translator) -> tuple[Hint, Sequence[str]]:
        return PRESENTER.hint(view.view, advice, level, translator)

    def solve(
        self, problem: SolveRequest[FollowedState, FollowedState], budget: Budget, report: Callable[[Any], None] | None
    ) -> Any:
        return PRESENTER.solve(_plain(problem), budget, report)

    def answer(self, solution: Any, translator: Translator) -> Answer:
        return PRESENTER.answer(solution, translator)

    def slides(
        self, problem: SolveRequest[FollowedState, FollowedState], solution: Any, translator: Translator
    ) -> Sequence[Slide]:
        return PRESENTER.slides(_plain(problem), solution, translator)


def _seen(state: FollowedState) -> View:
    """No ending is announced before the winner is known."""
    view = state.view
    return view._replace(public=view.public._replace(ending=None)) if state.next_entry is NextEntry.HEIR else view


def _in_play(state: FollowedState, selection: str) -> str:
    """An overlay ends with the game: no way leads to a door that a pawn stands on."""
    return "" if state.view.public.ending else selection


def _deciding(state: FollowedState) -> View:
    if not state.deciding:
        raise TutorError("companion-dice-first" if state.own_turn else "manor-follow-not-your-turn")
    return state.view


def _plain(problem: SolveRequest[FollowedState, FollowedState]) -> SolveRequest[Any, View]:
    view = _deciding(problem.view)
    return SolveRequest(view, undealt_state(view), StartingPoint(undealt_state(view)), problem.asked)
