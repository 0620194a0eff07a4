"""Setting up a battle by edits: `1a place 4 10`, `1a ap 2`, `value 2 4`, `score 3 5`, `scenery 7 5 90`."""

from solvers.chests.rules import alchemy, corrections, faults, notation, set_up
from solvers.chests.rules.options import read_options, usual_warbands, write_options
from solvers.chests.rules.pieces import SIDE, Table, Token
from solvers.chests.rules.referee import CHEST_VALUES
from solvers.chests.rules.scoring import WINNING_SCORE, Chest
from solvers.chests.rules.state import Model, Phase, State, undeployed_models
from solvers.core.errors import BadInput, IllegalMove
from solvers.core.game import Document, Fault
from solvers.core.names import fold, short_text, unknown_edit
from solvers.core.tuples import replaced

PLAYERS = range(3, 5)
SCORES = range(WINNING_SCORE)  # at the goal the game would be over
CHEST_NUMBERS = range(1, 4)
MAX_PIECES = 12
MAX_TOKENS = 12

_SCORE_VERBS = ("players", "seat", "turn", "score", "first", "value", "owner")


def empty_battle(players: int, options: Document) -> State:
    """The first round, with nothing on the table but the chests."""
    rules, zones = read_options(options, players)
    chests = tuple(Chest(value, value) for value in CHEST_VALUES)
    return State(
        rules, Table(players, zones=zones), undeployed_models(rules.warbands), Phase.ACT, (0,) * players, chests=chests
    )


def between_activations(state: State) -> State:
    """The position as one between two activations. Models that wait to deploy are lined up in their zones."""
    for index, model in enumerate(state.models):
        if model.at is None and model.fighter.standing:
            spot = next(iter(state.pathfinder(index).zone_spots(state.table.zones[model.seat - 1])), None)
            state = state.with_model(index, model._replace(at=spot))
    kept = State(state.rules, state.table, state.models, Phase.ACT, state.score, state.seat, turn=state.turn)
    return kept._replace(chests=state.chests or empty_battle(state.players, {}).chests, activated=state.activated)


def with_options(state: State, players: int, options: Document) -> State:
    """The position with other players or options. If the warbands change, their models are taken off the table."""
    new = empty_battle(players, options)
    same = new.rules.warbands[: state.players] == state.rules.warbands[:players]
    kept = {model.name: model for model in state.models if same}
    if new.core != state.core:
        kept = {fresh.name: _as_placed(fresh, kept[fresh.name]) for fresh in new.models if fresh.name in kept}
    tokens = tuple(token for token in state.table.tokens if new.core.ranged and token.seat <= players)
    return new._replace(
        table=new.table._replace(scenery=tuple(piece._replace(seat=1) for piece in state.table.scenery), tokens=tokens),
        models=tuple(kept.get(model.name, model) for model in new.models),
        score=(*state.score, 0)[:players],
        seat=min(state.seat, players),
        turn=min(state.turn, new.rules.round_limit),
        chests=tuple(c if c.owner <= players else Chest(c.first, c.first) for c in state.chests),
        activated=frozenset(card for card in state.activated if same and card[0] <= players),
    )


def _as_placed(fresh: Model, model: Model) -> Model:
    """A model with only what both sets of core rules know of it."""
    return fresh._replace(at=model.at, wounds=model.wounds, ap=model.ap)


def _with_players(state: State, players: int) -> State:
    """A player who joins the balanced warbands gets the balanced one that is left."""
    options = write_options(state.rules, state.table.zones)
    bands, balanced = options.get("warbands", []), usual_warbands(state.rules.points, PLAYERS[-1], balanced=True)
    bands = balanced if bands == balanced[: state.players] else bands
    return with_options(state, players, options | {"warbands": bands[:players]})


def number_in(allowed: range, text: str, edit: str) -> int:
    """Read a whole number of an edit. It raises BadInput unless the number is allowed."""
    if text not in map(str, allowed):
        raise BadInput("companion-edit-unknown", move=short_text(edit))
    return int(text)


def apply_score_edit(state: State, edit: str, other_verbs: tuple[str, ...] = ()) -> State:
    """Apply an edit that needs no positions: of the players, the round, the score or a chest."""
    seats = range(1, state.players + 1)
    words = fold(edit).split() or [""]
    match words:
        case ["players", count]:
            return _with_players(state, number_in(PLAYERS, count, edit))
        case ["seat", seat]:
            return state._replace(seat=number_in(seats, seat, edit))
        case ["turn", turn]:
            return state._replace(turn=number_in(range(1, state.rules.round_limit + 1), turn, edit))
        case ["score", seat, points]:
            place = number_in(seats, seat, edit) - 1
            return state._replace(score=replaced(state.score, place, number_in(SCORES, points, edit)))
        case ["first", chest, value]:
            first = number_in(range(min(CHEST_VALUES), max(CHEST_VALUES) + 1), value, edit)
            return _with_dealt_value(state, number_in(CHEST_NUMBERS, chest, edit) - 1, first)
        case ["value" | "owner" as what, chest, value]:
            place = number_in(CHEST_NUMBERS, chest, edit) - 1
            was = state.chests[place]
            now = was._replace(**{what: number_in(chest_field_range(state, was, what), value, edit)})
            # An open chest is always somebody's.
            owner = now.owner or (0 if now.value else state.seat)
            return state._replace(chests=replaced(state.chests, place, now._replace(owner=owner)))
    raise unknown_edit(edit, words[0], (*_SCORE_VERBS, *other_verbs))


def chest_field_range(state: State, chest: Chest, what: str) -> range:
    """The numbers that a chest's "value" or "owner" may be set to."""
    return range(chest.first + 1) if what == "value" else range(0 if chest.value else 1, state.players + 1)


def apply_edit(state: State, edit: str) -> State:
    """Apply an edit. Bases that overlap are refused. Scenery is taken as it stands on the real table, unchecked."""
    changed = _apply_unchecked(state, edit)
    for fault in without_set_up_faults(
        tuple(faults.position_faults(changed._replace(table=changed.table._replace(tokens=()))))
    ):
        raise IllegalMove(fault.rule, fault.code, **fault.facts)
    return changed


def without_set_up_faults(found: tuple[Fault, ...]) -> tuple[Fault, ...]:
    """The faults other than those of the scenery and the tokens."""
    return tuple(fault for fault in found if not fault.place.startswith(("scenery", "tokens")))


def _apply_unchecked(state: State, edit: str) -> State:
    table = state.table
    match fold(edit).split():
        case ["scenery" | "decor", *_] if len(table.scenery) < MAX_PIECES:
            move = notation.parse(state, edit)
            piece = notation.piece_of(move, 1)
            if len(move.numbers) == 1 and _is_on_table(piece.x, piece.y):
                return state._replace(table=table._replace(scenery=(*table.scenery, piece)))  # type: ignore[arg-type]
        case ["size" | "taille", number, size]:
            place = number_in(range(1, len(table.scenery) + 1), number, edit) - 1
            resized = table.scenery[place]._replace(size=number_in(set_up.HEIGHTS, size, edit))
            return state._replace(table=table._replace(scenery=replaced(table.scenery, place, resized)))
        case ["token" | "pion", x, y, seat] if len(table.tokens) < MAX_TOKENS:
            owner, point = (
                number_in(range(1, state.players + 1), seat, edit),
                notation.parse(state, f"token {x} {y}").point,
            )
            if point and _is_on_table(*point):
                return state._replace(table=table._replace(tokens=(*table.tokens, Token(owner, *point))))
        case ["discard" | "defausser", number]:
            place = number_in(range(1, len(table.tokens) + 1), number, edit) - 1
            return state._replace(table=table._replace(tokens=table.tokens[:place] + table.tokens[place + 1 :]))
        case ["remove", number]:
            place = number_in(range(1, len(table.scenery) + 1), number, edit) - 1
            return state._replace(table=table._replace(scenery=table.scenery[:place] + table.scenery[place + 1 :]))
        case [name, *_] if name[0].isdigit():
            return _apply_model_edit(state, notation.model_named(state, name), edit)
        case ["players", _]:
            return between_activations(apply_score_edit(state, edit))
    return apply_score_edit(state, edit, ("scenery", "decor", "remove", "size", "taille", "token", "pion", "discard"))


def _is_on_table(x: float, y: float) -> bool:
    return 0 <= min(x, y) <= max(x, y) <= SIDE


def _apply_model_edit(state: State, index: int, edit: str) -> State:
    model = state.models[index]
    words = fold(edit).split()[1:] or [""]
    match words:
        case ["place" | "placer", *_]:
            alive = model if model.standing else model._replace(wounds=0, ap=model.profile.ap)
            return state.with_model(index, alive._replace(at=notation.parse(state, edit).point))
        case ["wounds" | "blessures", wounds] if model.at:
            return state.with_wounds(index, number_in(range(sum(model.profile.life) + 1), wounds, edit))
        case ["ap" | "pa", ap] if model.standing:
            return state.with_model(index, model._replace(ap=number_in(range(model.profile.ap + 1), ap, edit)))
        case ["activated"]:
            return state._replace(activated=state.activated ^ {(model.seat, model.card)})
        case ["set" | "fixer", *_]:
            move = notation.parse(state, edit)
            return corrections.with_field(state, index, move.word, move.number)
        case ["halted"]:
            return state.with_model(index, model._replace(halted=not model.halted))
        case ["collected"]:
            return state.with_model(index, model._replace(collected=not model.collected))
        case ["cast", number]:
            place = number_in(range(1, len(alchemy.formulas_of(model)) + 1), number, edit) - 1
            return state.with_model(index, model._replace(cast=model.cast ^ {place}))
    known = ("place", "wounds", "blessures", "ap", "pa", "activated", "set", "fixer", "halted", "collected", "cast")
    raise unknown_edit(edit, words[0], known)


def _with_dealt_value(state: State, place: int, first: int) -> State:
    """Set the value that a chest was dealt. The chest that had that value takes this one's.

    Picks already made still count, but no chest is opened by the change.
    """
    swap = {first: state.chests[place].first, state.chests[place].first: first}
    firsts = (swap.get(chest.first, chest.first) for chest in state.chests)
    chests = (
        Chest(chest.value and max(1, chest.value + new - chest.first), new, chest.owner)
        for chest, new in zip(state.chests, firsts, strict=True)
    )
    return state._replace(chests=tuple(chests))
