"""The position file: a table that is being set, or a battle in progress."""

from typing import Annotated, Any, NamedTuple

from pydantic import BeforeValidator, Field

from solvers.chests.rules import alchemy, corrections, faults, notation, set_up
from solvers.chests.rules.combat import CombatCard
from solvers.chests.rules.cores import BOOK, LIGHT
from solvers.chests.rules.options import CoreName, read_options, write_options
from solvers.chests.rules.pieces import STATISTICS, Picker, Scenery, Table, Token
from solvers.chests.rules.referee import CHEST_VALUES
from solvers.chests.rules.scoring import Chest
from solvers.chests.rules.state import SET_UP, Activation, Ending, Fight, Model, Phase, State, undeployed_models
from solvers.core.errors import BadInput
from solvers.core.files import error_location
from solvers.core.game import Document, Fault
from solvers.core.names import match_name
from solvers.core.schema import FileModel, Flag, Names, Number, Seed, WholeNumber, Word, key_path, validate

VERSION = 2  # a position under the light rules is still written at version 1

_STAGES = (Phase.DEPLOY, Phase.NAME, Phase.ACT, Phase.ATTACK, Phase.DEFEND, Phase.REPLY)
_Seat = Annotated[WholeNumber, Field(ge=1, le=4)]
_SmallNumber = Annotated[WholeNumber, Field(ge=0, le=99)]
_Coordinate = Annotated[Number, Field(ge=-1000, le=1000)]
_Size = Annotated[Number, Field(ge=set_up.PIECE_SIZES[0], le=set_up.PIECE_SIZES[1])]


class _TokenEntry(FileModel):
    seat: _Seat
    x: _Coordinate
    y: _Coordinate


class _SceneryEntry(_TokenEntry):
    angle: Annotated[Number, Field(ge=-36000, le=36000)] = 0.0
    width: _Size = Scenery._field_defaults["width"]
    depth: _Size = Scenery._field_defaults["depth"]
    size: Annotated[WholeNumber, Field(ge=set_up.HEIGHTS[0], le=set_up.HEIGHTS[-1])] = Scenery._field_defaults["size"]


_Change = Annotated[WholeNumber, Field(ge=-999, le=999)]


class _ChangesEntry(FileModel):
    mind: _Change = 0
    reflexes: _Change = 0
    combat: _Change = 0
    defence: _Change = 0


class _ModelEntry(FileModel):
    id: Word
    x: _Coordinate
    y: _Coordinate
    wounds: _SmallNumber = 0
    ap: _SmallNumber | None = None
    halted: Flag = False
    changes: _ChangesEntry = _ChangesEntry()
    components: Annotated[WholeNumber, Field(ge=0, le=alchemy.MAX_COMPONENTS)] = 0
    concentration: Annotated[WholeNumber, Field(ge=0, le=alchemy.MAX_CONCENTRATION)] = 0
    stones: Annotated[WholeNumber, Field(ge=0, le=corrections.MAX_STONES)] | None = None
    cast: list[Annotated[_SmallNumber, Field(ge=1)]] = Field(default=[], max_length=12)
    collected: Flag = False


class _ChestEntry(FileModel):
    value: Annotated[WholeNumber, Field(ge=0, le=max(CHEST_VALUES))]
    first: Annotated[WholeNumber, Field(ge=min(CHEST_VALUES), le=max(CHEST_VALUES))] | None = None
    owner: Annotated[WholeNumber, Field(ge=0, le=4)] = 0


class _ActivationEntry(FileModel):
    model: Word
    late: Flag = False
    finished: Names[Word] = Field(default=[], max_length=12)
    just_picked: Flag = False
    halted: Flag = False


class _FightEntry(FileModel):
    defender: Word
    charge: Flag = False
    card: (
        Annotated[CombatCard, BeforeValidator(lambda text: match_name(text, notation.CARD_SPELLINGS, "card"))] | None
    ) = None


class _PickerEntry(FileModel):
    seat: _Seat
    chest: Annotated[WholeNumber, Field(ge=1, le=3)]
    ap: Annotated[WholeNumber, Field(ge=1, le=6)]
    walks: Annotated[WholeNumber, Field(ge=0, le=6)] = 0
    card: _SmallNumber | None = None


class _PositionFile(FileModel):
    newest_version = VERSION

    version: Annotated[WholeNumber, Field(ge=1)] = VERSION
    game: Word = "chests"
    core: CoreName | None = None  # it may also stand in `rules`, with the other options
    players: Annotated[WholeNumber, Field(ge=3, le=4)]
    rules: dict[str, Any] = Field(default={})
    seed: Seed | None = None
    scenery: list[_SceneryEntry] = Field(default=[], max_length=40)
    tokens: list[_TokenEntry] = Field(default=[], max_length=40)
    first: _Seat = 1
    seat: _Seat = 1
    stage: Annotated[Phase, BeforeValidator(lambda text: match_name(text, _STAGES, "stage"))] | None = None
    turn: Annotated[_SmallNumber, Field(ge=1)] = 1
    models: list[_ModelEntry] = Field(default=[], max_length=48)
    chests: list[_ChestEntry] | None = Field(default=None, min_length=3, max_length=3)
    score: list[Annotated[WholeNumber, Field(ge=0, le=12)]] | None = Field(default=None, max_length=4)
    passes: Annotated[WholeNumber, Field(ge=0, le=3)] = 0
    must_act: Flag = False
    activated: Names[Word] = Field(default=[], max_length=48)
    activation: _ActivationEntry | None = None
    fight: _FightEntry | None = None
    race: list[_PickerEntry] | None = Field(default=None, max_length=48)
    ending: Annotated[Ending, BeforeValidator(lambda text: match_name(text, Ending, "ending"))] | None = None
    winner: _Seat | None = None


class LoadedPosition(NamedTuple):
    state: State
    seed: int | None
    pickers: tuple[Picker, ...] | None
    faults: tuple[Fault, ...]


def read(document: Document) -> LoadedPosition:
    """Read a position file's content. Malformed input raises BadInput, and broken rules are listed as faults."""
    keys = validate(_PositionFile, document)
    _check_seats(keys)
    with error_location("rules"):
        rules, zones = read_options(keys.rules, keys.players, keys.core or (LIGHT if keys.version == 1 else BOOK).name)
    if keys.core not in (None, rules.core.name):
        raise BadInput("key-twice", name="core")
    scenery = tuple(Scenery(**piece.model_dump()) for piece in keys.scenery)
    table = Table(keys.players, scenery, tuple(Token(**token.model_dump()) for token in keys.tokens), zones)
    score = tuple(keys.score or [0] * keys.players)
    state = State(
        rules, table, undeployed_models(rules.warbands), Phase.SCENERY, score, keys.seat, keys.first, keys.turn
    )
    in_battle = keys.models or keys.chests or keys.race is not None
    stage = Phase.OVER if keys.ending else keys.stage or (Phase.ACT if in_battle else None)
    if stage not in (None, Phase.DEPLOY):
        state = _with_battle(_with_models(state._replace(phase=stage), keys), keys)
    elif stray := [key for key in _BATTLE_KEYS if getattr(keys, key)]:
        raise BadInput("chests-battle-key").at(stray[0])
    elif stage:
        state = set_up.next_deployer(_with_models(state._replace(phase=stage), keys), keys.seat)
    else:
        state = set_up.next_placer(state, keys.seat)
    pickers = tuple(Picker(p.seat, p.chest - 1, p.ap, p.walks, p.card) for p in keys.race or ())
    return LoadedPosition(
        state, keys.seed, None if keys.race is None else pickers, tuple(faults.position_faults(state))
    )


_BATTLE_KEYS = ("chests", "passes", "must_act", "activated", "activation", "fight", "race", "winner")


def write_table(state: State) -> dict[str, Any]:
    """The position file of the table alone, with no models."""
    options = write_options(state.rules, state.table.zones)
    options.pop("core", None)  # the version tells it
    usual = {key: Scenery._field_defaults[key] for key in ("width", "depth", "size")}
    return {
        "version": 1 if state.core == LIGHT else VERSION,
        "game": "chests",
        "players": state.players,
        "scenery": [{k: v for k, v in piece._asdict().items() if usual.get(k) != v} for piece in state.table.scenery],
        "tokens": [token._asdict() for token in state.table.tokens],
        **({"rules": options} if options else {}),
    }


def write(state: State) -> dict[str, Any]:
    written = write_table(state) | {"first": state.first, "seat": state.seat, "turn": state.turn}
    if state.phase in SET_UP:
        return written | ({"score": list(state.score)} if any(state.score) else {})
    names = [model.name for model in state.models]
    activation, fight = state.activation, state.fight
    one_per_card = {(model.seat, model.card): model.name for model in reversed(state.models)}
    battle_keys = {
        "stage": not state.ending and str(state.phase),
        "models": [_write_model(state, model, model.at) for model in state.models if model.at],
        "chests": [chest._asdict() for chest in state.chests],
        "score": list(state.score),
        "passes": state.passes,
        "must_act": state.must_act,
        "activated": [one_per_card[card] for card in sorted(state.activated)],
        "activation": activation
        and activation._asdict()
        | {"model": names[activation.model], "finished": [names[index] for index in sorted(activation.finished)]}
        | {"halted": state.models[activation.model].halted},
        "fight": fight
        and {"defender": names[fight.defender], "charge": fight.charge}
        | ({"card": str(fight.card)} if fight.card else {}),
        "ending": state.ending and str(state.ending),
        "winner": state.winner,
    }
    return written | {key: value for key, value in battle_keys.items() if value}


def _write_model(state: State, model: Model, at: tuple[float, float]) -> dict[str, Any]:
    unusual = {
        "halted": model.halted and state.core.halts_for_round,
        "changes": {name: change for name, change in zip(STATISTICS, model.changes, strict=True) if change},
        "components": model.components,
        "concentration": model.concentration,
        "cast": [place + 1 for place in sorted(model.cast)],
        "collected": model.collected,
    }
    return (
        {"id": model.name, "x": at[0], "y": at[1], "wounds": model.wounds, "ap": model.ap}
        | {key: value for key, value in unusual.items() if value}
        | ({"stones": model.stones} if model.profile.alchemy and state.core.ranged else {})
    )


def _check_seats(keys: _PositionFile) -> None:
    seats = {"first": keys.first, "seat": keys.seat, "winner": keys.winner or 1, "passes": keys.passes + 1}
    for key in ("scenery", "tokens", "race"):
        seats |= {key_path(key, n, "seat"): entry.seat for n, entry in enumerate(getattr(keys, key) or ())}
    seats |= {key_path("chests", n, "owner"): chest.owner for n, chest in enumerate(keys.chests or ())}
    for where, seat in seats.items():
        if seat > keys.players:
            over = where == "passes"
            raise BadInput("value-too-big", value=seat - over, limit=keys.players - over).at(where)
    if keys.score is not None and len(keys.score) != keys.players:
        raise BadInput("one-a-seat", count=keys.players).at("score")


def _with_models(state: State, keys: _PositionFile) -> State:
    """In a battle, a model that is not listed has fallen."""
    for n, entry in enumerate(keys.models):
        with error_location(key_path("models", n)):
            index = notation.model_named(state, entry.id)
            model = state.models[index]
            if model.at:
                raise BadInput("key-twice", name=model.name)
        model = model._replace(
            at=(entry.x, entry.y),
            wounds=entry.wounds,
            ap=model.ap if entry.ap is None else entry.ap,
            halted=entry.halted,
            changes=tuple(getattr(entry.changes, name) for name in STATISTICS),
            components=entry.components,
            concentration=entry.concentration,
            stones=model.stones if entry.stones is None else entry.stones,
            cast=frozenset(number - 1 for number in entry.cast),
            collected=entry.collected,
        )
        state = state.with_model(index, model if model.standing else model._replace(ap=0))
    for index, model in enumerate(state.models):
        if model.at is None and state.phase is not Phase.DEPLOY:
            state = state.with_wounds(index, sum(model.profile.life))
    return state


def _with_battle(state: State, keys: _PositionFile) -> State:
    def model(key: str, name: str) -> int:
        with error_location(key):
            return notation.model_named(state, name)

    chests = tuple(Chest(c.value, c.first or max(c.value, min(CHEST_VALUES)), c.owner) for c in keys.chests or ())
    used = [state.models[model("activated", name)] for name in keys.activated]
    activation = fight = None
    if listed := keys.activation:
        finished = frozenset(model("activation", name) for name in listed.finished)
        activation = Activation(model("activation", listed.model), listed.late, finished, listed.just_picked)
        acting = state.models[activation.model]
        state = state.with_model(activation.model, acting._replace(halted=acting.halted or listed.halted))
        used.append(acting)
    if keys.fight:
        attacker = activation.model if activation else 0
        fight = Fight(attacker, model("fight", keys.fight.defender), keys.fight.charge, keys.fight.card)
    return state._replace(
        chests=chests or tuple(Chest(value, value, 0) for value in CHEST_VALUES),
        passes=keys.passes,
        must_act=keys.must_act,
        activated=frozenset((each.seat, each.card) for each in used),
        activation=activation,
        fight=fight,
        ending=keys.ending,
        winner=keys.winner,
    )
