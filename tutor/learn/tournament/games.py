"""One game of a tournament, as a worker plays it. Its result depends only on its `Pairing`."""

from collections.abc import Sequence
from contextlib import ExitStack
from random import Random
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel

from solvers.core import chance
from solvers.core.errors import TutorError
from solvers.core.game import Bot, Document
from solvers.core.names import printable
from tutor.core import registry
from tutor.core.bot_game import BotGame
from tutor.core.spec import GameSpec
from tutor.core.translation import Translator, translator_for
from tutor.learn.tournament import bot_process
from tutor.learn.tournament.bot_process import BotFailure
from tutor.learn.tournament.entrants import Entrant

Cause = Literal["exception", "timeout", "illegal", "exit", "start"]

_CAUSES: dict[str, Cause] = {"exception": "exception", "timeout": "timeout", "exit": "exit", "not-text": "illegal"}


class Terms(NamedTuple):
    """What all the games of a tournament share."""

    game: str
    rules: Document
    seconds: float  # for each move of a pupil's bot
    lang: str


class Pairing(NamedTuple):
    seats: tuple[Entrant, ...]
    deal: int  # its number
    seed: int


class Forfeit(BaseModel, frozen=True):
    seat: int
    cause: Cause
    turn: str  # as on the board; empty if the bot could not start
    text: str


class GameRecord(BaseModel, frozen=True):
    winner: int | None  # a seat
    moves: int
    log: str  # a line for each step
    forfeit: Forfeit | None = None


def start_fault(entrant: Entrant, lang: str) -> str:
    """Why a pupil's bot cannot start, if it cannot. It is asked once, so that no game waits for such a bot."""
    translator = translator_for(lang)
    if entrant.unreadable:
        return translator.refusal(entrant.unreadable)
    try:
        with bot_process.started(entrant, 0):
            return ""
    except BotFailure as failure:
        return _worded(failure, translator)


def play(terms: Terms, pairing: Pairing) -> GameRecord:
    spec, translator = registry.spec_of(terms.game), translator_for(terms.lang)
    with ExitStack() as processes:
        bots: list[Bot[Any]] = []
        for seat, entrant in enumerate(pairing.seats, 1):
            try:
                bots.append(_bot(spec, entrant, chance.number(pairing.seed, "seat", seat), terms, processes))
            except BotFailure as failure:
                why = entrant.fault or _worded(failure, translator)
                text = translator("forfeit-at-start", name=entrant.name, cause=why)
                return _forfeited(pairing, Forfeit(seat=seat, cause="start", turn="", text=text), 0, "")
        game = BotGame(spec, bots, terms.rules, pairing.seed, translator)
        try:
            game.play()
        except (BotFailure, TutorError) as error:
            return _forfeited(pairing, _forfeit(spec, game, pairing, error), game.moves, _log(game))
    return GameRecord(winner=game.winner, moves=game.moves, log=_log(game))


def _bot(spec: GameSpec[Any, Any], entrant: Entrant, seed: int, terms: Terms, processes: ExitStack) -> Bot[Any]:
    if entrant.level:
        return spec.bots[entrant.level]
    if entrant.fault:
        raise BotFailure("exception", entrant.fault)
    process = processes.enter_context(bot_process.started(entrant, seed))

    def ask(view: Any, legal_moves: Sequence[str], _rng: Random) -> str:
        return process.ask((spec.game.write(view), list(legal_moves)), terms.seconds)

    return ask


def _forfeit(spec: GameSpec[Any, Any], game: BotGame, pairing: Pairing, error: BotFailure | TutorError) -> Forfeit:
    session, translator, seat = game.session, game.session.translator, game.session.actor
    if not seat or pairing.seats[seat - 1].level:
        raise error  # a fault of ours, which no pupil must be blamed for
    view, name = spec.game.view(session.state, seat), pairing.seats[seat - 1].name
    if isinstance(error, BotFailure):
        cause, why = _CAUSES[error.kind], _worded(error, translator)
    else:
        refusal = spec.wording.refusal(error, view, translator, cites=False)
        cause, why = "illegal", translator("forfeit-illegal", move=printable(game.last_choice[:60]), refusal=refusal)
    text = translator("forfeit", name=name, when=spec.wording.when(view, translator), cause=why)
    return Forfeit(seat=seat, cause=cause, turn=spec.wording.turn_name(view, translator), text=text)


def _forfeited(pairing: Pairing, forfeit: Forfeit, moves: int, log: str) -> GameRecord:
    """A single rival wins, unless it cannot start either. Several share the point, and none of them is the winner."""
    rivals = [seat for seat, each in enumerate(pairing.seats, 1) if seat != forfeit.seat and not each.fault]
    return GameRecord(winner=rivals[0] if len(rivals) == 1 else None, moves=moves, log=log, forfeit=forfeit)


def _worded(failure: BotFailure, translator: Translator) -> str:
    detail = translator.number(float(failure.detail)) if failure.kind == "timeout" else printable(failure.detail)
    return translator("forfeit-cause", kind=failure.kind, detail=detail)


def _log(game: BotGame) -> str:
    return "\n".join(step.move for step in game.session.steps)
