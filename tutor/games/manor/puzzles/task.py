"""A puzzle being played. The task itself rolls, and passes wherever the puzzle leaves no choice."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random

from solvers.core.budget import Budget
from solvers.core.errors import TutorError
from solvers.manor.puzzles.definition import ManorPuzzle, move_of, read_puzzle
from solvers.manor.puzzles.goal_solvers import (
    DefenceSolver,
    GoalSolver,
    ScoringMoveSolver,
    TrapSolver,
    TurnState,
    WholeTurnSolver,
)
from solvers.manor.puzzles.stored import harmful_rolls
from solvers.manor.rules import notation, turn
from solvers.manor.rules.floor_plan import default_board
from solvers.manor.rules.game import GAME
from solvers.manor.rules.notation import Move, unknown_verb
from solvers.manor.rules.state import Phase, PublicState, State, View
from solvers.manor.solve.dice import out_of_36
from solvers.manor.solve.fast_moves import FastMove, FastTurn
from solvers.manor.solve.replay import cheapest_card
from tutor.core import new_game
from tutor.core.puzzle_maker import PuzzleContent
from tutor.core.results import Explanation
from tutor.core.session import HUMAN, Session
from tutor.core.task import Feedback, PuzzleTask, refuted
from tutor.core.translation import Message, Translator, message
from tutor.games.manor import wording
from tutor.games.manor.puzzles.notes import note_on
from tutor.games.manor.puzzles.renderer import PuzzleRenderer
from tutor.games.manor.puzzles.statement import explanation, statement

_SEED = 0
_RIVAL = "strong"  # a bot's name that the screen has a label for

_ManorSession = Session[State, View]


class ManorPuzzleTask(PuzzleTask):
    session: _ManorSession

    def __init__(self, content: PuzzleContent, translator: Translator) -> None:
        self.puzzle = read_puzzle(*content)
        self.renderer = PuzzleRenderer(self.puzzle)
        self._solvers = [self.puzzle.solver(Budget()), *self.puzzle.later_solvers()]
        self._defence: list[FastMove] = []  # the rest of the rival's turn
        setup = new_game.from_position(GAME, content.position, None, _SEED)
        setup = replace(setup, players=(HUMAN, _RIVAL), script=_script(self.puzzle))
        self.session = Session(GAME, {_RIVAL: self._defend}, setup, translator)
        self.session.advance()

    def text(self, translator: Translator) -> str:
        return statement(self.puzzle, translator)

    def explain(self, translator: Translator) -> Explanation:
        return explanation(self.puzzle, translator)

    def attempt(self, move: str) -> Feedback:
        if self.done:
            raise TutorError("manor-puzzle-over")
        public, trial = self.session.state.public, self.session.fork()
        trial.play(move)
        move = GAME.normalize_move(self.session.state, move)
        chosen = notation.parse(public.board, move)
        if chosen.verb == "move":
            fast_move = public.placement.squares[chosen.pawn], chosen.steps, chosen.square
            return self._attempt_pawn_move(move, fast_move, trial)
        if chosen.verb == "trap":
            self.done = True
            self.session.play(move)
            return Feedback("done", message("manor-puzzle-sprung"))
        if chosen.verb in ("roll", "portrait", "draw"):
            return refuted(message("manor-puzzle-no-luck"))
        if chosen.verb != "pass":
            raise unknown_verb(chosen.verb)
        if not self._remaining_solution(public):
            return self._wrong(message("manor-puzzle-spared"), trial)
        self.session.play(move)
        return Feedback("continue", message("manor-puzzle-go-on"))

    def solution(self) -> list[str]:
        if self.done:
            return []
        state = self.session.state
        if state.public.phase is Phase.TRAP:
            return [f"trap {cheapest_card(state)}"]
        return [_move_text(state.public, fast_move) for fast_move in self._remaining_solution(state.public)]

    def tries(self) -> list[str]:
        public = self.session.state.public
        if public.phase is Phase.TRAP:
            return self.solution()
        solver, turn_state = self._solver, self.puzzle.turn_state(public)
        by_appeal = sorted(
            turn_state.fast_moves(), key=lambda each: solver.greedy_score(turn_state, each), reverse=True
        )
        return [_move_text(public, fast_move) for fast_move in by_appeal]

    def right_tries(self) -> Collection[str]:
        public = self.session.state.public
        if public.phase is Phase.TRAP:
            return self.solution()
        return {_move_text(public, turn[0]) for turn in self._solver.solutions(self.puzzle.turn_state(public))}

    def note(self, move: str, translator: Translator) -> str:
        public = self.session.state.public
        if public.phase is Phase.TRAP:
            return ""
        return note_on(self.puzzle, public, self._solver, self._remaining_solution(public), translator)

    @property
    def _own_turns_gone(self) -> int:
        """The rival's turn counts with the learner's before it."""
        return (self.session.state.public.turn - self.puzzle.view.public.turn) // 2

    @property
    def _solver(self) -> GoalSolver:
        return self._solvers[self._own_turns_gone]

    def _remaining_solution(self, public: PublicState) -> FastTurn:
        solver, turn_state = self._solver, self.puzzle.turn_state(public)
        return (
            solver.line(turn_state)
            if isinstance(solver, ScoringMoveSolver)
            else next(solver.solutions(turn_state), None)
        ) or ()

    def _attempt_pawn_move(self, move: str, fast_move: FastMove, trial: _ManorSession) -> Feedback:
        session, solver = self.session, self._solver
        turn_state = self.puzzle.turn_state(session.state.public)
        if not solver.works(turn_state, fast_move):
            return self._wrong(self._refute(solver, turn_state.after(fast_move), trial), trial)
        # The session's listeners read `done`, so it is set before the move is played.
        _pass_until_a_choice(trial)
        self.done = trial.actor is None or (self.puzzle.kind in ("defence", "safest") and trial.bot_to_move)
        session.play(move)
        if session.actor is None:
            return Feedback("done", message("manor-puzzle-out"))
        if isinstance(solver, TrapSolver) and solver.scores(turn_state.layout, fast_move):
            return Feedback("continue", message("manor-puzzle-spring"))
        _pass_until_a_choice(session)
        if not session.bot_to_move:
            return Feedback("continue", message("manor-puzzle-go-on"))
        if self.done:
            return Feedback("done", self._safe_at_last())
        session.advance()
        session.play("roll")
        return Feedback("continue", message("manor-puzzle-finish", turns=len(self._solvers) - self._own_turns_gone))

    def _wrong(self, text: Message, trial: _ManorSession) -> Feedback:
        return refuted(text, trial.steps[len(self.session.steps) :])

    def _safe_at_last(self) -> Message:
        if self.puzzle.kind == "defence":
            return message("manor-puzzle-safe")
        return message("manor-puzzle-safest-done", rolls=self._fewest_rolls)

    @property
    def _fewest_rolls(self) -> int:
        return out_of_36(
            harmful_rolls(self.puzzle.start.layout.after(self.puzzle.answers[0].turn), self.puzzle.may_leave)
        )

    def _too_many_rolls(self, turn_state: TurnState, trial: _ManorSession) -> Message:
        """The safest way to finish the turn, and then one roll that does harm."""
        ends = {
            rest: harmful_rolls(turn_state.layout.after(rest), self.puzzle.may_leave) for rest in turn_state.turns()
        }
        rest = min(ends, key=lambda each: out_of_36(ends[each]), default=())
        lines = ends[rest] if ends else harmful_rolls(turn_state.layout, self.puzzle.may_leave)
        _play_moves(trial, rest)
        _pass_until_a_choice(trial)
        roll, line = min(lines.items(), key=lambda each: len(each[1]))
        trial.setup = replace(trial.setup, script=(*trial.setup.script, f"dice {roll[0]} {roll[1]}"))
        trial.play("roll")
        _play_moves(trial, line)
        return message(
            "manor-puzzle-too-many-rolls", rolls=out_of_36(lines), least=self._fewest_rolls, at_best=int(bool(rest))
        )

    def _refute(self, solver: GoalSolver, turn_state: TurnState, trial: _ManorSession) -> Message:
        """Play out what a wrong move leads to in `trial`, a copy of the session, and return the explanation."""
        if trial.actor is None:
            return message("manor-puzzle-lost")
        if not isinstance(solver, WholeTurnSolver):
            code = "manor-puzzle-no-trap" if isinstance(solver, TrapSolver) else "manor-puzzle-no-door"
            return message(code, steps=sum(turn_state.dice))
        _pass_until_a_choice(trial)
        if self.puzzle.kind == "safest":
            return self._too_many_rolls(turn_state, trial)
        rest = max(turn_state.turns(), key=lambda rest: solver.greedy_score(turn_state, rest[0]), default=())
        mine = _play_moves(trial, rest)
        _pass_until_a_choice(trial)
        if not trial.bot_to_move:
            return message("manor-puzzle-lost")
        reply = solver.refutation(turn_state.layout.after(rest), self._first_turn_in(trial))
        assert reply is not None, "a wrong move has no refutation"
        trial.play("roll")
        theirs = _play_moves(trial, reply)
        if trial.actor is None:
            end = "door"
        elif isinstance(solver, DefenceSolver):
            end = "trap"
            trial.play(f"trap {self.puzzle.cards[0]}")
        else:
            end = (
                "held"
                if len(self._solvers) - self._own_turns_gone == 2 and self.puzzle.kind != "force-door"
                else self.puzzle.kind
            )
        return lambda translator: _refutation(mine, theirs, end, translator)

    def _first_turn_in(self, trial: _ManorSession) -> FastTurn:
        first = (
            step for step in trial.steps if step.actor == 1 and step.before.public.turn == self.puzzle.view.public.turn
        )
        moves = ((step.before.public, notation.parse(step.before.public.board, step.move)) for step in first)
        return tuple(
            (public.placement.squares[move.pawn], move.steps, move.square)
            for public, move in moves
            if move.verb == "move"
        )

    def _defend(self, view: View, legal_moves: Sequence[str], rng: Random) -> str:
        """The rival's bot. It gets a turn only in a puzzle that asks to force something."""
        public, solver = view.public, self._solver
        assert isinstance(solver, WholeTurnSolver)
        if public.phase is Phase.ROLL:
            return "roll"
        if len(public.dice) == 2 and public.phase is Phase.MOVE:
            self._defence = list(solver.best_defence(self.puzzle.turn_state(public)))
        return _move_text(public, self._defence.pop(0)) if self._defence and public.phase is Phase.MOVE else "pass"


def _script(puzzle: ManorPuzzle) -> tuple[str, ...]:
    """The puzzle's fixed chance: the rival's characters and cards, then the rolls. An empty step stays random."""
    public = puzzle.view.public
    dealt = [pawn for pawn in public.placement.living if pawn not in puzzle.view.mine and not public.owners[pawn]]
    cards = [f"card {puzzle.cards[0]}"] if puzzle.kind == "defence" else [""] * public.cards[1]
    return (*[""] * len(dealt), *cards, *(f"dice {first} {second}" for first, second in puzzle.rolls))


def _move_text(public: PublicState, fast_move: FastMove) -> str:
    return notation.format_move(public.board, move_of(public, fast_move))


def _pass_until_a_choice(session: _ManorSession) -> None:
    """Leave a trap alone, and give up a die that no pawn can use."""
    while (public := session.state.public).phase is Phase.TRAP or (
        public.phase is Phase.MOVE and not turn.can_move(public)
    ):
        session.play("pass")


def _play_moves(session: _ManorSession, fast_moves: FastTurn) -> list[Move]:
    moves = []
    for fast_move in fast_moves:
        _pass_until_a_choice(session)
        public = session.state.public
        moves.append(move_of(public, fast_move))
        session.play(_move_text(public, fast_move))
    return moves


def _refutation(mine: list[Move], theirs: list[Move], end: str, translator: Translator) -> str:
    def told(moves: list[Move]) -> str:
        return translator.listed(
            f"{wording.the_pawn(move.pawn, translator, board)} {wording.destination(board, move.square, translator)}"
            for move in moves
        )

    board = default_board()
    reply = translator("manor-puzzle-reply", moves=told(theirs), count=len(theirs), end=end)
    return translator("manor-puzzle-whatever", move=told(mine), text=reply) if mine else reply
