"""The mode that follows a real game. It is the game's own board, with buttons for what chance and the rivals did."""

from typing import Any

from solvers.manor.editing.followed_game import FOLLOWED_GAME
from solvers.manor.editing.following import FollowedState, NextEntry
from solvers.manor.rules import turn
from solvers.manor.rules.reach import OUT
from solvers.manor.rules.state import Phase, State, View
from tutor.core.advice import Advisor, Solver
from tutor.core.drawing import stacked
from tutor.core.renderer import Renderer, Scene, Target
from tutor.core.session import Event
from tutor.core.spec import Capability, GameSpec
from tutor.core.translation import Translator
from tutor.core.wording import Wording
from tutor.games.manor import prompts, side_panel, targets, wording
from tutor.games.manor.board import draw_board
from tutor.games.manor.real_table.entry_panel import entry_buttons, shuffle_button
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
        entries, shuffle = entry_buttons(view, translator, selection), shuffle_button(view, translator)
        turn_section, *rest = side_panel.sections(shown, translator, selection, view.next_entry is NextEntry.PLAY)
        sections = [turn_section, *entries.sections(), *rest, *shuffle.sections()]
        picture = draw_board(shown, translator, selection), stacked("side-panel", side_panel.WIDTH, sections)
        prompt = _prompt(view, translator, selection)
        if not can_move:
            return Scene(picture, prompt)
        found = _board_targets(view, translator, selection) | entries.targets | shuffle.targets
        return Scene(picture, prompt, found, prompts.remark(shown, translator, selection))

    def after_move(self, selection: ManorSelection) -> ManorSelection:
        return RENDERER.after_move(selection)

    def selection_for(self, view: FollowedState, move: str, selection: ManorSelection) -> ManorSelection:
        return RENDERER.selection_for(view.view, move, selection)


class _FollowWording(Wording[FollowedState]):
    piece_facts = wording.WORDING.piece_facts

    def describe(self, view: FollowedState, translator: Translator) -> str:
        return wording.describe(_announced(view), translator)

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

    def piece_names(self, view: FollowedState, translator: Translator) -> dict[str, str]:
        return wording.names(translator, view.view.public.board)


def spec_from(base: GameSpec[State, View]) -> GameSpec[FollowedState, FollowedState]:
    def advisor() -> Advisor[FollowedState, Any]:
        from tutor.games.manor.real_table.follow_advice import FollowAdvisor

        return FollowAdvisor(base.advisor.get())

    def solver() -> Solver[FollowedState, FollowedState, Any]:
        from tutor.games.manor.real_table.follow_advice import FollowSolver

        return FollowSolver(base.solver.get())

    return GameSpec(
        mode=FOLLOWED_GAME.mode,
        game=FOLLOWED_GAME,
        renderer=_FollowRenderer(),
        wording=_FollowWording(FOLLOWED_GAME.rule_sources),
        advisor=Capability(advisor),
        solver=Capability(solver),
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
    who = wording.player(view, public.seat, translator)
    if due is NextEntry.NOTHING or (due is NextEntry.PLAY and state.own_turn):
        return prompts.prompt(view, translator, selection)
    if due is NextEntry.PLAY and public.phase is Phase.MOVE:
        if selection.pawn == OUT and turn.can_move(public):
            return translator("manor-follow-move", who=who)
        text = prompts.prompt(view._replace(seat=public.seat), translator, selection)
        return translator("at-place", place=who, text=text)
    pawn = state.heir if due is NextEntry.HEIR else public.moved[-1] if public.moved else OUT
    facts = {"who": who, "pawn": wording.pawn_name(pawn, translator, public.board)}
    code = f"manor-follow-{public.phase if due is NextEntry.PLAY else due}"
    return translator(code, own=int(state.own_turn), count=state.discards_due, **facts)
