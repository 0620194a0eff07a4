"""The referee's rules for the set-up: scenery, tokens and deployment, in the rule sheet's order."""

from solvers.chests.rules import mind_rolls, notation
from solvers.chests.rules.notation import Move
from solvers.chests.rules.pieces import CHESTS, PIECES, Scenery, Table, Token
from solvers.chests.rules.state import Phase, State
from solvers.chests.rules.table.checking import TableFault, table_faults
from solvers.chests.rules.table.counts import may_place_scenery, tokens_left
from solvers.chests.rules.table.shapes import TOKEN_GAP
from solvers.core.errors import Fact, IllegalMove

PIECE_SIZES = (0.5, 12.0)  # of a width or a depth
HEIGHTS = range(1, 5)  # the sizes that decide sight


def facts_of(fault: TableFault) -> dict[str, Fact]:
    """The facts for the message `fault-<rule>`. Pieces, tokens and chests are counted from 1."""
    is_seat = fault.rule.endswith(("count", "zone", "quarter"))
    distance = round(fault.distance, 2)
    if fault.rule == "chests.token-gap":  # it must not be rounded up to the gap that is allowed
        distance = min(distance, TOKEN_GAP - 0.01)
    return {"number": fault.index + 1, "second": fault.other + (not is_seat), "distance": distance}


def with_pieces(table: Table, *pieces: Scenery | Token) -> Table:
    scenery = tuple(piece for piece in pieces if isinstance(piece, Scenery))
    tokens = tuple(piece for piece in pieces if isinstance(piece, Token))
    return table._replace(scenery=table.scenery + scenery, tokens=table.tokens + tokens)


def is_complete(table: Table) -> bool:
    return len(table.scenery) >= PIECES and not any(
        tokens_left(table, seat) > 0 for seat in range(1, table.players + 1)
    )


def next_placer(state: State, seat: int) -> State:
    """Give the next placement to this seat, or to the first one after it that has something to place."""
    table = state.table
    if len(table.scenery) < PIECES:
        placers = (other for other in state.clockwise(seat) if may_place_scenery(table, other))
        return state._replace(phase=Phase.SCENERY, seat=next(placers, seat))
    if is_complete(table) and not table_faults(table):
        return mind_rolls.begin_deployment_roll(state)
    placers = (other for other in state.clockwise(seat) if tokens_left(table, other) > 0)
    return state._replace(phase=Phase.TOKENS, seat=next(placers, seat))


def apply_placement(state: State, move: Move) -> State:
    """Place a piece, a token or a whole layout; or take one off, or start again."""
    if move.verb == "restart":
        return _restart(state, move.word)
    if move.verb in ("remove", "discard"):
        return _take_off(state, move)
    if move.verb == "table":
        table = _with_checked_pieces(state.table, *move.layout)
        if not is_complete(table):
            raise IllegalMove("chests.agreed-table")
        return next_placer(state._replace(table=table), state.seat)
    if move.verb != ("scenery" if state.phase is Phase.SCENERY else "token"):
        raise IllegalMove("chests.set-up-order", stage=state.phase)
    state = state._replace(table=_with_checked_pieces(state.table, notation.piece_of(move, state.seat)))
    begins_tokens = move.verb == "scenery" and len(state.table.scenery) == PIECES
    return next_placer(state, state.clockwise(state.first)[-1] if begins_tokens else state.clockwise(state.seat)[1])


def deploy(state: State, move: Move) -> State:
    if move.verb != "deploy" or move.model is None or move.point is None:
        raise IllegalMove("chests.set-up-order", stage=state.phase)
    model = state.models[move.model]
    if model.seat != state.seat:
        raise IllegalMove("chests.deploy", "chests-not-yours", model=model.name, seat=state.seat)
    if model.at:
        raise IllegalMove("chests.deploy", "chests-deployed-already", model=model.name)
    if refusal := overlap_error(state, move.model, move.point):
        raise refusal
    if not state.pathfinder(move.model).may_deploy(state.table.zones[state.seat - 1], move.point):
        raise IllegalMove("chests.deploy", model=model.name)
    return next_deployer(state.with_model(move.model, model._replace(at=move.point)), state.clockwise(state.seat)[1])


def next_deployer(state: State, seat: int) -> State:
    waiting = {model.seat for model in state.models if model.at is None}
    if not waiting:
        return state._replace(phase=Phase.VALUES)
    return state._replace(phase=Phase.DEPLOY, seat=next(other for other in state.clockwise(seat) if other in waiting))


def overlap_error(state: State, index: int, point: tuple[float, float]) -> IllegalMove | None:
    """The error that says what a model's base would overlap at a point, or None if the point is free."""
    if not (blocker := state.pathfinder(index).blocker(point)):
        return None
    kind, place = blocker
    what, name = str(kind), str(place + 1)
    if kind == "disc":
        what = "chest" if place < len(CHESTS) else "model"
        name = name if what == "chest" else state.models[state.obstacles(index)[place - len(CHESTS)]].name
    return IllegalMove("chests.obstacles", model=state.models[index].name, what=what, name=name)


def _with_checked_pieces(table: Table, *pieces: Scenery | Token) -> Table:
    least, most = PIECE_SIZES
    for piece in (each for each in pieces if isinstance(each, Scenery)):
        if not least <= min(piece.width, piece.depth) <= max(piece.width, piece.depth) <= most:
            raise IllegalMove("chests.scenery-on-table", "chests-piece-size", least=least, most=most)
        if piece.size not in HEIGHTS:
            raise IllegalMove("chests.scenery-size", "chests-piece-height", least=HEIGHTS[0], most=HEIGHTS[-1])
    table = with_pieces(table, *pieces)
    for fault in table_faults(table):
        raise IllegalMove(fault.rule, "fault-" + fault.rule.replace(".", "-"), **facts_of(fault))
    return table


def removals(state: State) -> list[Move]:
    """The moves that take off a piece or a token that breaks a rule. Only a loaded position can have one."""
    moves = []
    for fault in table_faults(state.table):
        verb = "remove" if fault.rule.startswith("chests.scenery") else "discard"
        both = fault.rule in ("chests.scenery-gap", "chests.token-gap")
        moves += [Move(verb, numbers=(index + 1,)) for index in (fault.index, fault.other)[: 1 + both]]
    return list(dict.fromkeys(moves))


def _take_off(state: State, move: Move) -> State:
    """Its owner then places it again."""
    if move not in removals(state):
        raise IllegalMove("chests.restart", "chests-not-faulty")
    table, n = state.table, move.number - 1
    if move.verb == "remove":
        owner, table = table.scenery[n].seat, table._replace(scenery=table.scenery[:n] + table.scenery[n + 1 :])
    else:
        owner, table = table.tokens[n].seat, table._replace(tokens=table.tokens[:n] + table.tokens[n + 1 :])
    return next_placer(state._replace(table=table), owner)


def _restart(state: State, what: str) -> State:
    table = state.table._replace(tokens=())
    table = table._replace(scenery=()) if what == "scenery" else table
    if table == state.table:
        raise IllegalMove("chests.restart")
    seat = state.clockwise(state.first)[-1] if len(table.scenery) >= PIECES else state.first
    return next_placer(state._replace(table=table), seat)
