"""A battle in which the user clicks in each die. While dice are due, the selection is the faces entered so far."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from solvers.chests.editing import battle
from solvers.chests.evaluate.reasons import Advice
from solvers.chests.rules import combat, dice, mind_rolls, notation, referee
from solvers.chests.rules.dice import Face, Throw
from solvers.chests.rules.game import GAME
from solvers.chests.rules.state import Phase, State
from solvers.chests.rules.verbs import ROLL, SECRET, VERBS, PlayedBy
from solvers.core.budget import Budget
from solvers.core.errors import TutorError
from solvers.core.game import CHANCE, Document, StartingPoint
from tutor.core.drawing import Child, Picture, at, box, joined, label
from tutor.core.panel_builder import PanelBuilder, PanelButton, one_above_other
from tutor.core.presenter import Event, SolveRequest, Target
from tutor.core.translation import Translator
from tutor.games.chests import art, wording
from tutor.games.chests.answers import Solution
from tutor.games.chests.board import draw_table
from tutor.games.chests.presenter import ChestsPresenter
from tutor.games.chests.printed_plan import WIDTH
from tutor.games.chests.selection import Selection
from tutor.games.chests.side_panel import side_panel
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


class PlayPresenter(ChestsPresenter):
    game = _RealBattle(GAME, "play", lambda state: state.seat)  # type: ignore[assignment]  # the same protocol

    def secretive(self, state: State) -> bool:
        """The combat cards are chosen at the table, and entered once they are shown."""
        return False

    def picture(self, view: State, translator: Translator, focus: str = "") -> Picture:
        if view.phase not in DICE_DUE:
            return super().picture(view, translator, focus)
        return draw_table(view, translator), one_above_other(
            _dice_panel(view, translator, focus).panel("pad"), side_panel(view, translator, Selection(), {})
        )

    def targets(self, view: State, translator: Translator, focus: str) -> Mapping[str, Target]:
        return (
            _dice_panel(view, translator, focus).targets
            if view.phase in DICE_DUE
            else super().targets(view, translator, focus)
        )

    def prompt(self, view: State, translator: Translator, focus: str) -> str:
        if view.phase not in DICE_DUE:
            return super().prompt(view, translator, focus)
        if view.phase not in ROLL.phases:
            count = view.chests[view.opened].first if view.chests else 0
            return translator("companion-chests-chance", phase=view.phase, count=count)
        who, purpose, throw = translator("player", seat=view.seat), str(view.phase), _throw(view)
        if view.fight and view.bout and (due := view.bout.due):
            who, purpose = wording.model(view.models[view.fight[:2][due.side]]), due.purpose
        return translator("companion-chests-throw", who=who, purpose=purpose, count=throw.count, colour=throw.colour)

    def remark(self, view: State, translator: Translator, focus: str) -> str:
        return "" if view.phase in DICE_DUE else super().remark(view, translator, focus)

    def errand(self, view: State, focus: str) -> Callable[[Budget], str] | None:
        return None if view.phase in DICE_DUE else super().errand(view, focus)

    def narrate(self, event: Event[State], translator: Translator) -> str:
        return super().narrate(replace(event, actor=CHANCE) if event.before.phase in DICE_DUE else event, translator)

    def pause(self, event: Event[State]) -> int:
        """A click during an animation would only skip it, and a die would be lost."""
        return 0

    def advise(self, view: State, budget: Budget) -> Advice:
        refuse_before_dice(view)
        return super().advise(view, budget)

    def solve(
        self, problem: SolveRequest[State, State], budget: Budget, report: Callable[[Solution], None] | None
    ) -> Solution:
        refuse_before_dice(problem.view)
        return super().solve(problem, budget, report)


def refuse_before_dice(view: State) -> None:
    """By the phase, since to the referee a defender's view also waits for chance: it lacks the attacker's card."""
    if view.phase in DICE_DUE:
        raise TutorError("companion-dice-first")


def _throw(view: State) -> Throw:
    due = view.bout and view.bout.due
    return due.throw if due else combat.mind_throw(mind_rolls.roller_of(view, view.seat))


def _dice_panel(view: State, translator: Translator, focus: str) -> PanelBuilder:
    builder = PanelBuilder(translator, WIDTH)
    builder.section(translator("companion-rolled"))
    if view.phase in ROLL.phases:
        _faces(builder, _throw(view), [face for text in focus.split() if (face := dice.parse_face(text))])
        return builder
    keys = {}
    for n, (move, _) in enumerate(referee.outcomes(view), 1):
        step, hotkey = notation.format_move(view, move), n if view.phase is Phase.VALUES else move.number
        keys[step] = PanelButton(Target(" · ".join(step.split()[1:]), step, hotkey=str(hotkey)))
    builder.keys(keys, across=3 if view.phase is Phase.VALUES else 4, height=36)
    return builder


def _faces(builder: PanelBuilder, throw: Throw, entered: list[Face]) -> None:
    keys = {}
    for face in dict.fromkeys(dice.faces_of(throw.colour)):
        faces, name = " ".join(map(str, [*entered, face])), builder.translator("companion-face", face=face.number)
        last = len(entered) + 1 >= throw.count
        target = Target(name, f"roll {faces}" if last else "", None if last else faces, hotkey=str(face.number))
        keys[f"face:{face.number}"] = PanelButton(target, face=at(-18, -17, _die(throw.colour, face)))
    builder.keys(keys, across=6, height=44)
    fallen = [_die(throw.colour, face) for face in entered]
    fallen += [box("ch-lost", 0, 0, 36, 34, 7)] * (throw.count - len(entered))
    builder.add([at(10 + 42 * n, 4, each) for n, each in enumerate(fallen)], 42)
    if entered:
        builder.keys(
            {"again": PanelButton(Target(builder.translator("companion-chests-again"), focus="", plain=True))}, across=1
        )


def _die(colour: str, face: Face) -> Child:
    body = box(f"ch-die ch-{colour}", 0, 0, 36, 34, 7), label("ch-die-number", 10, 23, face.number)
    return joined(body, at(25, 17, art.SYMBOLS[face.symbol]))
