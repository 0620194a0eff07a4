"""The story of a game in three sentences: how it stood, the turn that decided it, and how it ended."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from solvers.core.analysis import LEAST_LOSS, Grade, Outlook
from tutor.core.spec import GameSpec
from tutor.core.translation import Translator
from tutor.learn.review.analysis import NOTABLE_LUCK, GameAnalysis
from tutor.learn.review.turns import PlayedTurn
from tutor.learn.verdict import result_of

_LEAST_DECISIVE = LEAST_LOSS[Grade.MISTAKE]
_CLEAR_SWING = 0.08  # of the chance of winning; a smaller one is not given in figures
_CLEAR_TREND = 0.1
_GREAT_LUCK = 0.2
_AHEAD, _BEHIND = 0.6, 0.4  # the chance against one rival, draws apart
_LIKELY_DRAW = 0.5


class _Event(NamedTuple):
    """Something that may have decided the game."""

    size: float
    kind: Literal["mistake", "find", "lucky", "unlucky", "rival-gain", "rival-slip"]
    number: int  # of the move
    before: Outlook
    win_after: float
    turn: PlayedTurn | None = None


@dataclass(frozen=True)
class Story:
    spec: GameSpec[Any, Any]
    analysis: GameAnalysis
    translator: Translator

    def text(self) -> str:
        if not self.analysis.turns:
            return self.translator("story-no-turns")
        events = (event for event in self._events() if event.size >= _LEAST_DECISIVE)
        decisive = max(events, key=lambda event: event.size, default=None)
        return " ".join([self._standing(decisive), self._turning(decisive), self._ending()])

    def _events(self) -> Iterator[_Event]:
        """Those that go the way that the game went. The player's own mistakes are told even if they went unpunished."""
        analysis, outlooks = self.analysis, self.analysis.outlooks
        went_well = outlooks[-1].win > outlooks[0].win
        for turn in analysis.turns:
            part = turn.chief_part
            before, after = part.comparison.best.outlook, part.comparison.turn.outlook.win
            if turn.is_mistake:
                size = _LEAST_DECISIVE + turn.loss / 4 if went_well else 2 * turn.loss
                yield _Event(size, "mistake", part.number, before, after, turn)
            elif went_well and turn.grade is Grade.BEST and (others := part.analysis.candidates()[1:]):
                yield _Event(others[0].loss, "find", part.number, before, after, turn)
        luck = {roll.number: roll.swing for roll in analysis.rolls}
        for number in range(1, len(outlooks)):
            before, after = outlooks[number - 1], outlooks[number].win
            swing, by_luck = after - before.win, luck.get(number, 0.0)
            if abs(swing) < _CLEAR_SWING or (swing > 0) != went_well:
                continue
            if by_luck / swing >= 0.5:
                yield _Event(abs(by_luck), "lucky" if went_well else "unlucky", number, before, after)
            elif analysis.steps_of(number)[0].actor != analysis.seat:
                yield _Event(abs(swing) / 2, "rival-slip" if went_well else "rival-gain", number, before, after)

    def _standing(self, decisive: _Event | None) -> str:
        """How the game stood before it was decided or, if nothing decided it, half-way through."""
        analysis, translator, start = self.analysis, self.translator, self.analysis.outlooks[0]
        played = decisive.number - 1 if decisive else analysis.turns[len(analysis.turns) // 2].number - 1
        then, view = analysis.outlooks[played], analysis.view_after(played)
        when, standing = self.spec.wording.when(view, translator), self.spec.wording.standing(view, translator)
        chance = translator.percent(then.win)
        if played < analysis.turns[0].number or not standing or when == self._when(0):
            return translator("story-start", side=self._side(start), chance=translator.percent(start.win))
        if abs(then.win - start.win) >= _CLEAR_TREND and not (then.proved or start.proved):
            facts = {"start": translator.percent(start.win), "chance": chance, "when": when, "standing": standing}
            return translator("story-trend", rose=int(then.win > start.win), **facts)
        return translator("story-steady", side=self._side(then), chance=chance, when=when, standing=standing)

    def _side(self, outlook: Outlook) -> str:
        if (result := result_of(outlook)) != "open":
            return result
        if outlook.draw >= _LIKELY_DRAW:
            return "drawish"
        rivals = max(1, len(self.analysis.session.setup.players) - 1)
        each_rival = (1 - outlook.win - outlook.draw) / rivals
        share = outlook.win / (outlook.win + each_rival)
        return "ahead" if share >= _AHEAD else "behind" if share <= _BEHIND else "even"

    def _turning(self, decisive: _Event | None) -> str:
        translator, analysis = self.translator, self.analysis
        if not decisive:
            slips = sum(turn.grade is Grade.INACCURACY for turn in analysis.turns)
            return translator("story-no-turning", slips=slips)
        _, kind, number, before, after, turn = decisive
        figures = {"before": translator.percent(before.win), "after": translator.percent(after)}
        if not turn:
            when = self._when(number if kind in ("lucky", "unlucky") else number - 1)
            step = analysis.steps_of(number)[0]
            swing = translator("story-swing", end=result_of(analysis.outlooks[number]), **figures)
            return translator("story-turned", kind=kind, when=when, seat=step.actor, swing=swing)
        part, when = turn.chief_part, self._when(number - 1)
        if kind == "find":
            move = self.spec.wording.instruction(part.view, part.moves[0], translator)
            return translator("story-find", when=when, move=move, wins=int(before.is_proved_win))
        played = part.comparison.turn.outlook
        if part.comparison.misses_a_win:
            cost = translator("story-cost-win")
        elif before.win - after >= _CLEAR_SWING:
            cost = translator("story-swing", end=result_of(played), **figures)
        elif played.draw - before.draw <= -_CLEAR_SWING:
            cost = translator("story-cost-draw")
        else:
            cost = translator("story-cost-most")
        idea = translator("story-idea", title=translator(f"idea-{self.spec.name}-{part.idea}")) if part.idea else ""
        return translator("story-mistake", grade=turn.grade.value, when=when, cost=cost, idea=idea)

    def _ending(self) -> str:
        analysis, translator, wording = self.analysis, self.translator, self.spec.wording
        view, last = analysis.view_after(analysis.moves), analysis.outlooks[-1]
        if analysis.session.actor is None:
            end = wording.how_over(view, analysis.seat, translator)
        else:
            when = wording.when(view, translator)
            end = translator("story-so-far", when=when, result=result_of(last), chance=translator.percent(last.win))
        luck = self._luck()
        is_won = analysis.session.actor is None and last.is_proved_win
        is_lost = analysis.session.actor is None and last.is_proved_loss
        despite = (is_won and luck.endswith("bad")) or (is_lost and luck.endswith("good"))
        return translator("story-end", end=end, luck=luck, despite=int(despite))

    def _luck(self) -> str:
        total = self.analysis.luck
        if abs(total) >= NOTABLE_LUCK:
            return ("very-" if abs(total) >= _GREAT_LUCK else "") + ("good" if total > 0 else "bad")
        return "mixed" if any(abs(roll.swing) >= NOTABLE_LUCK for roll in self.analysis.rolls) else "none"

    def _when(self, played: int) -> str:
        return self.spec.wording.when(self.analysis.view_after(played), self.translator)
