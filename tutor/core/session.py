"""One game in progress, whatever the game: the move log, undo and redo, chance and the bots' turns."""

import threading
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
from random import Random
from typing import Any, Generic

from solvers.core import chance
from solvers.core.budget import Budget
from solvers.core.errors import BadInput, IllegalMove, TutorError
from solvers.core.game import CHANCE, NOBODY, Bot, Game, StartingPoint, State, View
from solvers.core.names import short_text
from tutor.core.own_bot import OwnBot
from tutor.core.translation import Translator

HUMAN = "human"
MOST_OWN_MOVES = 5000  # by a user's own bots while no person moves; a manor game with no turn limit need never end


@dataclass(frozen=True)
class GameSetup(Generic[State]):
    """How a game began: enough to begin it again."""

    start: StartingPoint[State]
    players: tuple[str, ...]
    seed: int
    position: Mapping[str, Any] | None = None  # None for a game from its set-up
    script: tuple[str, ...] = ()  # an exercise's chance steps, in order


@dataclass(frozen=True)
class Step(Generic[State]):
    """A move, or a roll or a draw by chance, with the states before and after it."""

    actor: int
    move: str
    before: State
    after: State


@dataclass(frozen=True)
class Event(Generic[View]):
    """A step as one seat saw it."""

    actor: int
    move: str
    before: View
    after: View


class _Moves(Sequence[str]):
    """The legal moves, listed only if a bot looks at them: on an open table that takes longer than choosing."""

    def __init__(self, listing: Callable[[], list[str]]) -> None:
        self._listing = cache(listing)

    def __len__(self) -> int:
        return len(self._listing())

    def __getitem__(self, index: Any) -> Any:
        return self._listing()[index]


class Session(Generic[State, View]):
    """Every change takes `lock`, raises `revision`, and tells the listeners which steps were added."""

    def __init__(
        self,
        game: Game[State, View],
        bots: Mapping[str, Bot[View]],
        setup: GameSetup[State],
        translator: Translator,
        mode: str = "",
        check_bot_move: Callable[[View, str], None] = lambda _view, _move: None,
    ) -> None:
        self.game = game
        self.mode = mode  # at a real table; see tutor.learn.real_table
        self.bots = bots
        self._check_bot_move = check_bot_move
        self.setup = setup
        self.translator = translator
        self.steps: list[Step[State]] = []
        self.undone: list[Step[State]] = []  # in the order in which they were played
        self.helped = False
        self.analyses: dict[Hashable, Any] = {}  # see tutor.learn.analyses; forks share them
        self.revision = 0
        self.lock = threading.RLock()
        self.listeners: list[Callable[[Sequence[Step[State]]], None]] = []

    @property
    def state(self) -> State:
        return self.steps[-1].after if self.steps else self.setup.start.state

    @property
    def actor(self) -> int | None:
        return self.game.actor(self.state)

    @property
    def viewer(self) -> int:
        """The person whose view the screen shows: the one to move, else the last one who moved."""
        people = (step.actor for step in reversed(self.steps) if self.is_human(step.actor))
        if self.actor and self.is_human(self.actor):
            return self.actor
        return next(people, self.setup.players.index(HUMAN) + 1) if HUMAN in self.setup.players else NOBODY

    @property
    def view(self) -> View:
        with self.lock:
            return self.game.view(self.state, self.viewer)

    @property
    def shared(self) -> bool:
        """Whether several people share the screen."""
        return self.setup.players.count(HUMAN) > 1

    @property
    def can_undo(self) -> bool:
        return any(self.is_human(step.actor) for step in reversed(self.steps))

    @property
    def bot_to_move(self) -> bool:
        return bool(self.actor) and not self.is_human(self.actor)

    def is_human(self, actor: int | None) -> bool:
        return actor is not None and actor > 0 and self.setup.players[actor - 1] == HUMAN

    def event(self, step: Step[State], seat: int) -> Event[View]:
        game = self.game
        move = game.visible_move(step.before, step.move, seat)
        return Event(step.actor, move, game.view(step.before, seat), game.view(step.after, seat))

    def fork(self, played: int | None = None) -> "Session[State, View]":
        """A game of its own, with the same dice to come, from this position or from the one after so many steps."""
        with self.lock:
            copy = Session(self.game, self.bots, self.setup, self.translator, self.mode, self._check_bot_move)
            copy.steps, copy.analyses = self.steps[:played], self.analyses
            return copy

    def copy(self) -> "Session[State, View]":
        """The whole game, with what was undone and its mark, and with no listener."""
        with self.lock:
            copy = self.fork()
            copy.undone, copy.helped = list(self.undone), self.helped
            return copy

    def restart(self, setup: GameSetup[State]) -> None:
        with self.lock:
            self.setup, self.steps, self.undone, self.helped = setup, [], [], False
            self.analyses = {}
            self._roll_and_notify(0)

    def continue_from(self, other: "Session[State, View]") -> None:
        """Go on with another session's game."""
        with self.lock:
            self.setup, self.steps, self.undone, self.helped = other.setup, other.steps, other.undone, other.helped
            self._roll_and_notify(len(self.steps))

    def replay(self, move: str) -> None:
        """Take one step of a log, chance's included."""
        state = self.state
        self.steps.append(Step(self.actor or CHANCE, move, state, self.game.apply(state, move)))

    def play(self, move: str) -> None:
        """Play a move, then the chance that follows it. An illegal move changes nothing, nor does an interrupt."""
        if not isinstance(move, str):
            raise BadInput("move-not-text", value=short_text(move))
        with self.lock:
            played = len(self.steps)
            try:
                self.replay(self.game.normalize_move(self.state, move))
                self._roll()
            except BaseException:
                del self.steps[played:]
                raise
            self.undone = []
            self._changed(self.steps[played:])

    def advance(self, budget: Budget | None = None) -> None:
        """Let chance and the bots play up to a person's decision. A bot thinks without holding the lock."""
        own_moves = 0
        while not (budget and budget.cancelled):
            with self.lock:
                if self.actor == CHANCE:
                    self._roll_and_notify(len(self.steps))
                seat, state, revision = self.actor, self.state, self.revision
                if not seat or self.is_human(seat):
                    return
                player = self.setup.players[seat - 1]
                rng = Random(chance.number(self.setup.seed, "bot", len(self.steps)))
            view, legal_moves = self.game.view(state, seat), _Moves(partial(self.game.legal_moves, state))
            if isinstance(player, OwnBot):
                if (own_moves := own_moves + 1) > MOST_OWN_MOVES:
                    raise TutorError("own-bot-endless", count=MOST_OWN_MOVES)
                move = player.choose(self.game.write(view), legal_moves)
                play = partial(self._play_for_own_bot, player, view, move)
            else:
                play = partial(self.play, self.bots[player](view, legal_moves, rng))
            with self.lock:
                if revision == self.revision and not (budget and budget.cancelled):
                    play()

    def undo(self) -> None:
        """Dice and cards that are taken back will come again the same, so that marks the game as helped."""
        with self.lock:
            if not self.can_undo:
                raise TutorError("nothing-to-undo")
            cut = max(n for n, step in enumerate(self.steps) if self.is_human(step.actor))
            self.helped = self.helped or any(step.actor == CHANCE for step in self.steps[cut:])
            self.steps, self.undone = self.steps[:cut], self.steps[cut:] + self.undone
            self._changed([])

    def redo(self) -> None:
        with self.lock:
            if not self.undone:
                raise TutorError("nothing-to-redo")
            decisions = (n for n, step in enumerate(self.undone) if n and self.is_human(step.actor))
            cut = next(decisions, len(self.undone))
            self.steps, self.undone = self.steps + self.undone[:cut], self.undone[cut:]
            self._roll_and_notify(len(self.steps))

    def set_language(self, translator: Translator) -> None:
        with self.lock:
            self.translator = translator
            self._notify([])

    def mark_helped(self) -> None:
        with self.lock:
            if not self.helped:
                self.helped = True
                self._notify([])

    def _play_for_own_bot(self, player: OwnBot, view: View, move: str) -> None:
        try:
            self._check_bot_move(view, move)
            self.play(move)
        except IllegalMove as error:
            raise error.at(player.name) from None

    def _roll_and_notify(self, played: int) -> None:
        self._roll()
        self._changed(self.steps[played:])

    def _roll(self) -> None:
        while self.actor == CHANCE:
            self.replay(self._next_chance_step())

    def _next_chance_step(self) -> str:
        fixed_chance = self.setup.start.fixed_chance
        if fixed_chance and (fixed := fixed_chance.outcome(self.state)):
            return fixed
        count, outcomes = sum(step.actor == CHANCE for step in self.steps), self.game.outcomes(self.state)
        scripted = [step for step in self.setup.script[count : count + 1] if step in dict(outcomes)]
        return scripted[0] if scripted else chance.weighted(outcomes, self.setup.seed, "chance", count)

    def _changed(self, added: Sequence[Step[State]]) -> None:
        self.revision += 1
        self._notify(added)

    def _notify(self, added: Sequence[Step[State]]) -> None:
        for listener in list(self.listeners):  # one of them may close a screen
            listener(added)
