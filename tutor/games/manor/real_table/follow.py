"""The mode that follows a real game. It is the game's own board, with buttons for what chance and the rivals did."""

from collections.abc import Mapping, Sequence
from typing import Any

from markupsafe import Markup

from solvers.manor.editing.followed_game import FOLLOWED_GAME
from solvers.manor.editing.following import FollowedState, NextEntry
from solvers.manor.rules import turn
from solvers.manor.rules.reach import OUT
from solvers.manor.rules.state import Phase, State, View
from tutor.core.advice import Solver
from tutor.core.renderer import Renderer, Scene, Target
from tutor.core.session import Event
from tutor.core.spec import Capability, GameSpec
from tutor.core.translation import Translator
from tutor.core.wording import Wording
from tutor.games.manor import prompts, targets, wording
from tutor.games.manor.board import draw_board
from tutor.games.manor.details import draw_details
from tutor.games.manor.hand import draw_hand
from tutor.games.manor.real_table.entry_panel import entry_buttons
from tutor.games.manor.real_table.follow_advice import FollowSolver, deciding_view
from tutor.games.manor.renderer import RENDERER
from tutor.games.manor.selection import ManorSelection


class _FollowRenderer(Renderer[FollowedState, ManorSelection]):
    """It animates nothing: the user has just seen each step happen, and has more to enter."""

    style = RENDERER.style
    no_selection = ManorSelection()

    def render(
        self, view: FollowedState, selection: ManorSelection, translator: Translator, *, can_move: bool
    ) -> Scene:
        # An overlay ends with the game: no way leads to a door that a pawn stands on.
        selection = self.no_selection if view.view.public.ending else selection
        shown = selection.shown(_announced(view))
        picture = (
            draw_board(shown, translator, selection),
            draw_hand(shown, translator, selection, playing=view.next_entry is NextEntry.PLAY),
            draw_details(shown, translator, selection.overlay),
        )
        prompt = _prompt(view, translator, selection)
        if not can_move:
            return Scene(picture, prompt)
        entries = entry_buttons(view, translator, selection)
        found = _board_targets(view, translator, selection) | entries.targets
        return Scene(picture, prompt, found, prompts.remark(shown, translator, selection), controls=entries.markup)

    def after_move(self, selection: ManorSelection) -> ManorSelection:
        return RENDERER.after_move(selection)

    def selection_for(self, view: FollowedState, move: str, selection: ManorSelection) -> ManorSelection:
        return RENDERER.selection_for(view.view, move, selection)

    def keys_of(self, view: FollowedState, move: str) -> Sequence[str]:
        return RENDERER.keys_of(view.view, move)

    def arrows(self, view: FollowedState, move: str) -> Markup:
        return RENDERER.arrows(view.view, move)


class _FollowWording(Wording[FollowedState]):
    piece_facts = wording.WORDING.piece_facts

    def rule_options(self, view: FollowedState) -> Mapping[str, int | str]:
        return wording.WORDING.rule_options(view.view)

    def describe(self, view: FollowedState, translator: Translator) -> str:
        return wording.describe(_announced(view), translator)

    def turn_name(self, view: FollowedState, translator: Translator) -> str:
        return wording.WORDING.turn_name(view.view, translator)

    def standing(self, view: FollowedState, translator: Translator) -> str:
        return wording.standing(view.view, translator)

    def why_over(self, view: FollowedState, you: int | None, translator: Translator) -> str:
        return wording.why_over(view.view.public, view.view.seat, translator)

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

    def instruction(self, view: FollowedState, move: str, translator: Translator) -> str:
        return wording.WORDING.instruction(view.view, move, translator)

    def piece_names(self, view: FollowedState, translator: Translator) -> dict[str, str]:
        return wording.names(translator, view.view.public.board)


def spec_from(base: GameSpec[State, View]) -> GameSpec[FollowedState, FollowedState]:
    def solver() -> Solver[FollowedState, FollowedState, Any]:
        return FollowSolver(base.solver.get())

    return GameSpec(
        mode=FOLLOWED_GAME.mode,
        game=FOLLOWED_GAME,
        renderer=_FollowRenderer(),
        wording=_FollowWording(FOLLOWED_GAME.rule_sources),
        coach=base.coach,
        solver=Capability(solver),
        evaluator=base.evaluator,
        deciding_view=deciding_view,
    )


def _announced(state: FollowedState) -> View:
    """The view to show. No ending is announced before the winner is known."""
    view = state.view
    return view._replace(public=view.public._replace(ending=None)) if state.next_entry is NextEntry.HEIR else view


def _board_targets(state: FollowedState, translator: Translator, selection: ManorSelection) -> dict[str, Target]:
    if state.view.public.ending:
        return {}
    if state.next_entry is not NextEntry.PLAY:
        return targets.overlay_targets(translator, selection)
    # On a rival's turn the user's own cards are not for playing.
    view = state.view if state.own_turn else state.view._replace(hand=())
    return targets.targets(selection.shown(view), translator, selection)


def _prompt(state: FollowedState, translator: Translator, selection: ManorSelection) -> str:
    view, public, due = selection.shown(state.view), state.view.public, state.next_entry
    if due is NextEntry.NOTHING or (due is NextEntry.PLAY and state.own_turn):
        return prompts.prompt(view, translator, selection)
    if due is NextEntry.PLAY and public.phase is Phase.MOVE:
        if selection.pawn == OUT and turn.can_move(public):
            return translator("manor-follow-move", seat=public.seat)
        return prompts.prompt(view._replace(seat=public.seat), translator, selection)
    pawn = state.heir if due is NextEntry.HEIR else public.moved[-1] if public.moved else OUT
    name = wording.pawn_name(pawn, translator, public.board)
    code = f"manor-follow-{public.phase if due is NextEntry.PLAY else due}"
    return translator(code, seat=wording.seat_or_you(view, public.seat), count=state.discards_due, pawn=name)
