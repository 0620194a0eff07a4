"""A puzzle being played. The task itself rolls, and passes wherever the puzzle leaves no choice."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from solvers.core.budget import Budget
from solvers.core.errors import TutorError
from solvers.manor import notation, turn
from solvers.manor.floorplan import default_board
from solvers.manor.game import GAME
from solvers.manor.notation import Move
from solvers.manor.riddles.problems import Dash, Defence, Force, Problem, Spot, Stand, Trap
from solvers.manor.riddles.setting import Setting, move_of, read
from solvers.manor.state import Phase, Public, State, View
from solvers.manor.traps.moves import Stride, Turn
from solvers.manor.traps.replay import cheapest_card
from tutor.core import new_game, registry
from tutor.core.puzzle_maker import PuzzleContent
from tutor.core.session import HUMAN, Session
from tutor.core.task import Feedback, Task
from tutor.core.translation import Message, Translator, message
from tutor.games.manor import wording
from tutor.games.manor.puzzles.statement import statement

_SEED = 0
_RIVAL = "strong"  # the seat goes by a name that the screen can word

_Game = Session[State, View]


class PuzzleTask(Task):
    session: _Game

    def __init__(self, content: PuzzleContent, translator: Translator) -> None:
        self.setting = read(*content)
        self.presenter = registry.presenter_of("manor")
        self._first = self.setting.problem(Budget())
        setup = new_game.from_position(GAME, content.position, None, _SEED)
        setup = replace(setup, players=(HUMAN, _RIVAL), script=_script(self.setting))
        self.session = Session(GAME, {_RIVAL: self._defend}, setup, translator)
        self.session.advance()

    def text(self, translator: Translator) -> str:
        return statement(self.setting, translator)

    def attempt(self, move: str) -> Feedback:
        if self.done:
            raise TutorError("manor-puzzle-over")
        public, trial = self.session.state.public, self.session.fork()
        trial.play(move)
        move = GAME.normalize_move(self.session.state, move)
        chosen = notation.parse(public.board, move)
        if chosen.verb == "move":
            stride = public.floor.squares[chosen.pawn], chosen.steps, chosen.square
            return self._walk(move, stride, trial)
        if chosen.verb == "trap":
            self.done = True
            self.session.play(move)
            return Feedback("done", message("manor-puzzle-sprung"))
        if chosen.verb != "pass":
            return Feedback("wrong", message("manor-puzzle-no-luck"))
        if not self._way_on(public):
            return self._wrong(message("manor-puzzle-spared"), trial)
        self.session.play(move)
        return Feedback("on", message("manor-puzzle-go-on"))

    def solution(self) -> list[str]:
        if self.done:
            return []
        state = self.session.state
        if state.public.phase is Phase.TRAP:
            return [f"trap {cheapest_card(state)}"]
        return [_written(state.public, stride) for stride in self._way_on(state.public)]

    @property
    def _problem(self) -> Problem:
        is_first_turn = self.session.state.public.turn == self.setting.view.public.turn
        return self._first if is_first_turn else Trap(self.setting.lines)

    def _way_on(self, public: Public) -> Turn:
        problem, spot = self._problem, self.setting.spot(public)
        return (problem.line(spot) if isinstance(problem, Dash) else next(problem.solutions(spot), None)) or ()

    def _walk(self, move: str, stride: Stride, trial: _Game) -> Feedback:
        session, problem = self.session, self._problem
        spot = self.setting.spot(session.state.public)
        if not problem.works(spot, stride):
            return self._wrong(self._refute(problem, spot.after(stride), trial), trial)
        # The session's listeners read `done`, so it is set before the move is played.
        _pass_on(trial)
        self.done = trial.actor is None or (isinstance(problem, Defence) and trial.bot_to_move)
        session.play(move)
        if session.actor is None:
            return Feedback("done", message("manor-puzzle-out"))
        if isinstance(problem, Trap) and problem.scores(spot.layout, stride):
            return Feedback("on", message("manor-puzzle-spring"))
        _pass_on(session)
        if not session.bot_to_move:
            return Feedback("on", message("manor-puzzle-go-on"))
        if self.done:
            return Feedback("done", message("manor-puzzle-safe"))
        session.advance()
        session.play("roll")
        return Feedback("on", message("manor-puzzle-finish"))

    def _wrong(self, text: Message, trial: _Game) -> Feedback:
        steps = tuple(trial.steps[len(self.session.steps) :])
        return Feedback("wrong", lambda translator: translator("manor-puzzle-wrong", text=text(translator)), steps)

    def _refute(self, problem: Problem, spot: Spot, trial: _Game) -> Message:
        """Play out in the trial what a wrong move leads to, and say it."""
        if trial.actor is None:
            return message("manor-puzzle-lost")
        if not isinstance(problem, Stand):
            code = "manor-puzzle-no-trap" if isinstance(problem, Trap) else "manor-puzzle-no-door"
            return message(code, steps=sum(spot.dice))
        _pass_on(trial)
        rest = max(spot.turns(), key=lambda rest: problem.lure(spot, rest[0]), default=())
        mine = _played(trial, rest)
        _pass_on(trial)
        if not trial.bot_to_move:
            return message("manor-puzzle-lost")
        reply = problem.reply(spot.layout.after(rest))
        assert reply is not None, "a wrong move has no refutation"
        trial.play("roll")
        theirs = _played(trial, reply)
        if trial.actor is None:
            end = "door"
        elif isinstance(problem, Defence):
            end = "trap"
            trial.play(f"trap {self.setting.cards[0]}")
        else:
            end = "held"
        return lambda translator: _refutation(mine, theirs, end, translator)

    def _defend(self, view: View, legal_moves: Sequence[str], rng: Random) -> str:
        """The rival, who gets a turn only when a trap is to be forced."""
        assert isinstance(self._first, Force)
        public = view.public
        if public.phase is Phase.ROLL:
            return "roll"
        defence = self._first.stubborn(self.setting.spot(public)) if public.phase is Phase.MOVE else ()
        return _written(public, defence[0]) if defence else "pass"


def _script(setting: Setting) -> tuple[str, ...]:
    """The rival's characters and cards are dealt before any roll. An empty step is left to chance."""
    public = setting.view.public
    dealt = [pawn for pawn in public.floor.living if pawn not in setting.view.mine and not public.owners[pawn]]
    cards = [f"card {setting.cards[0]}"] if setting.kind == "defence" else [""] * public.cards[1]
    return (*[""] * len(dealt), *cards, *(f"dice {first} {second}" for first, second in setting.rolls))


def _written(public: Public, stride: Stride) -> str:
    return notation.written(public.board, move_of(public, stride))


def _pass_on(session: _Game) -> None:
    """Leave a trap alone, and give up a die that no pawn can use."""
    while (public := session.state.public).phase is Phase.TRAP or (
        public.phase is Phase.MOVE and not turn.can_move(public)
    ):
        session.play("pass")


def _played(session: _Game, strides: Turn) -> list[Move]:
    moves = []
    for stride in strides:
        _pass_on(session)
        public = session.state.public
        moves.append(move_of(public, stride))
        session.play(_written(public, stride))
    return moves


def _refutation(mine: list[Move], theirs: list[Move], end: str, translator: Translator) -> str:
    def told(moves: list[Move]) -> str:
        return translator.listed(
            translator("manor-puzzle-move", pawn=wording.pawn_name(move.pawn, translator), square=names[move.square])
            for move in moves
        )

    names = default_board().names
    reply = translator("manor-puzzle-reply", moves=told(theirs), count=len(theirs), end=end)
    return translator("manor-puzzle-whatever", move=told(mine), text=reply) if mine else reply
