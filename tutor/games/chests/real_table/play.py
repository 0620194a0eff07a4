"""A battle in which the user clicks in each die. While dice are due, the selection is the faces entered so far."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from markupsafe import Markup

from solvers.chests.editing import battle
from solvers.chests.rules import dice, notation, referee
from solvers.chests.rules.dice import Face, Throw
from solvers.chests.rules.game import GAME
from solvers.chests.rules.state import Phase, State
from solvers.chests.rules.verbs import ROLL, SECRET, VERBS, PlayedBy
from solvers.core.budget import Budget
from solvers.core.errors import TutorError
from solvers.core.game import CHANCE, Document, StartingPoint
from tutor.core.actions import Drag, Play, Select
from tutor.core.advice import SolveRequest
from tutor.core.control_panel import ControlPanel, PanelButton
from tutor.core.drawing import Picture, at
from tutor.core.renderer import Renderer, Scene, Target
from tutor.core.session import Event
from tutor.core.spec import Capability, GameSpec
from tutor.core.translation import Translator
from tutor.games.chests import art, wording
from tutor.games.chests.answers import Solution
from tutor.games.chests.renderer import RENDERER, bare_picture
from tutor.games.chests.selection import Selection
from tutor.games.chests.solver import ChestsSolver
from tutor.learn.real_table.variants import RealDice

# The attacker's secret card is left out: at a real table it is shown, not dealt.
DICE_DUE = frozenset(
    phase
    for verb in VERBS.values()
    if verb.played_by is PlayedBy.CHANCE and verb is not SECRET
    for phase in verb.phases
)


class _RealBattle(RealDice[State, State]):
    def read(self, position: Document, /) -> StartingPoint[State]:
        """Scenery copied by eye may seem to break the set-up's distances, and the battle goes on all the same."""
        start = super().read(position)
        return replace(start, faults=battle.without_set_up_faults(start.faults))


@dataclass(frozen=True)
class EnteredDice:
    """The faces of a throw that is not yet complete."""

    faces: tuple[Face, ...]


_PlaySelection = Selection | EnteredDice


class _PlayRenderer(Renderer[State, _PlaySelection]):
    """The game's own board, with a panel for the dice while they are due.

    No step has a pause: a click during an animation would only skip it, and a die would be lost.
    """

    style = art.STYLE
    no_selection = Selection()

    def render(self, view: State, selection: _PlaySelection, translator: Translator, *, can_move: bool) -> Scene:
        if view.phase not in DICE_DUE:
            return RENDERER.render(view, _on_table(selection), translator, can_move=can_move)
        panel = _dice_panel(view, translator, selection.faces if isinstance(selection, EnteredDice) else ())
        table, in_hand, _ = bare_picture(view, translator)
        return Scene((table, in_hand), _dice_prompt(view, translator), panel.targets, controls=panel.markup)

    def frame(self, event: Event[State], translator: Translator) -> Picture:
        return RENDERER.frame(event, translator)

    def after_move(self, selection: _PlaySelection) -> Selection:
        return RENDERER.after_move(_on_table(selection))

    def after_drag(self, view: State, selection: _PlaySelection, drag: Drag) -> Selection:
        return RENDERER.after_drag(view, _on_table(selection), drag)

    def selection_for(self, view: State, move: str, selection: _PlaySelection) -> Selection:
        return RENDERER.selection_for(view, move, _on_table(selection))

    def keys_of(self, view: State, move: str) -> Sequence[str]:
        return RENDERER.keys_of(view, move)

    def arrows(self, view: State, move: str) -> Markup:
        return RENDERER.arrows(view, move)


class _PlayWording(wording.ChestsWording):
    def narrate(self, event: Event[State], translator: Translator) -> str:
        """A throw is told as chance's, although a person entered it."""
        return super().narrate(replace(event, actor=CHANCE) if event.before.phase in DICE_DUE else event, translator)


class _PlaySolver(ChestsSolver):
    def solve(
        self, request: SolveRequest[State, State], budget: Budget, report: Callable[[Solution], None] | None
    ) -> Solution:
        refuse_before_dice(request.view)
        return super().solve(request, budget, report)


def play_spec(base: GameSpec[State, State]) -> GameSpec[State, State]:
    return replace(
        base,
        mode="play",
        game=_RealBattle(GAME, lambda state: state.seat),
        renderer=_PlayRenderer(),
        wording=_PlayWording(GAME.rule_sources),
        has_secrets=lambda _: False,  # the combat cards are chosen at the table, and entered once they are shown
        solver=Capability(_PlaySolver),
        python_api=Capability(),
        deciding_view=_deciding_view,
    )


def _deciding_view(view: State) -> State:
    refuse_before_dice(view)
    return view


def refuse_before_dice(view: State) -> None:
    """By the phase, since to the referee a defender's view also waits for chance: it lacks the attacker's card."""
    if view.phase in DICE_DUE:
        raise TutorError("companion-dice-first")


def _on_table(selection: _PlaySelection) -> Selection:
    return selection if isinstance(selection, Selection) else Selection()


def _dice_prompt(view: State, translator: Translator) -> str:
    if view.phase not in ROLL.phases:
        count = view.chests[view.opened].first if view.chests else 0
        return translator("companion-chests-chance", phase=view.phase, count=count)
    who, purpose, throw = translator("player", seat=view.seat), str(view.phase), referee.due_throw(view)
    if view.fight and view.bout and (due := view.bout.due):
        who, purpose = wording.name(view, view.fight[:2][due.side]), due.purpose
    elif view.shots:
        shot = view.shots[0]
        purpose = "shot" if shot.damage is None else "cover"
        who = wording.name(view, shot.shooter if shot.damage is None else shot.target)
    elif view.casting:
        who = wording.name(view, view.casting.caster)
    return translator("companion-chests-throw", who=who, purpose=purpose, count=throw.count, colour=throw.colour)


def _dice_panel(view: State, translator: Translator, entered: Sequence[Face]) -> ControlPanel:
    panel = ControlPanel(translator)
    panel.section(translator("companion-rolled"))
    if view.phase in ROLL.phases:
        _faces(panel, referee.due_throw(view), entered)
        return panel
    buttons = {}
    for n, (move, _) in enumerate(referee.outcomes(view), 1):
        step, hotkey = notation.format_move(view, move), n if view.phase is Phase.VALUES else move.number
        buttons[step] = PanelButton(Target(" · ".join(step.split()[1:]), Play(step), hotkey=str(hotkey)))
    panel.buttons(buttons, across=3 if view.phase is Phase.VALUES else 4)
    return panel


def _faces(panel: ControlPanel, throw: Throw, entered: Sequence[Face]) -> None:
    """Two dice may show the same, so a double click counts twice."""
    translator, buttons = panel.translator, {}
    for face in dict.fromkeys(dice.faces_of(throw.colour)):
        faces, name = (*entered, face), translator("companion-face", face=face.number)
        action = Play(f"roll {' '.join(map(str, faces))}") if len(faces) >= throw.count else Select(EnteredDice(faces))
        target = Target(name, action, hotkey=str(face.number), repeats=True)
        buttons[f"face:{face.number}"] = PanelButton(
            target, face=at(-14.4, -13.6, art.die(throw.colour, face), scale=0.8)
        )
    panel.buttons(buttons, across=6)
    fallen = [str(face.number) for face in entered] + ["?"] * (throw.count - len(entered))
    again = Target(translator("companion-chests-again"), Select(Selection()), legal=bool(entered), outlined=False)
    panel.captioned_buttons(" · ".join(fallen), {"again": PanelButton(again)})
