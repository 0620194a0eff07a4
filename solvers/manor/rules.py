"""The referee: the plain rules, one step at a time. Every solver's answer is replayed through them."""

from collections import Counter
from itertools import islice, product

from solvers.core.errors import IllegalMove
from solvers.core.game import CHANCE, NOBODY
from solvers.core.tuples import added, replaced, without
from solvers.manor import dealing, turn
from solvers.manor.board import squares_in
from solvers.manor.notation import Move
from solvers.manor.pieces import DETECTIVE, PAWNS, springs
from solvers.manor.reach import OUT
from solvers.manor.state import Act, Ending, Phase, Public, State, View, noted

ROLLS = tuple(product(range(1, 7), repeat=2))
ENDING_RULES = {
    Ending.SURVIVOR: "manor.win-survivor",
    Ending.DETECTIVE: "manor.win-detective",
    Ending.DOOR: "manor.win-door",
    Ending.TURN_LIMIT: "manor.turn-limit",
}

_CHANCE_PHASES = (Phase.SEAT, Phase.CONTEST, Phase.DICE, Phase.CARD)
_DICE = [(Move("dice", dice=roll), 1) for roll in ROLLS]


def actor(state: State) -> int | None:
    public = state.public
    if public.phase is Phase.OVER:
        return None
    return CHANCE if state.dealing or public.hanging or public.phase in _CHANCE_PHASES else public.seat


def view(state: State, seat: int) -> View:
    public = state.public
    if seat == NOBODY or public.phase is Phase.OVER:
        return View(public, NOBODY)
    mine = frozenset(pawn for pawn in public.floor.living if state.owners[pawn] == seat) - state.face_down
    return View(public, seat, mine, state.hands[seat - 1])


def legal_moves(seen: View) -> list[Move]:
    """The moves of the player to move. Their own view is all that it takes."""
    public = seen.public
    match public.phase:
        case Phase.ROLL:
            return [Move("roll")]
        case Phase.MOVE:
            return (turn.pawn_moves(public) or [Move("pass")]) + [Move("portrait")] * turn.can_swap(public)
        case Phase.TRAP | Phase.DRAWN:
            cards = playable(public, seen.hand)
            may_draw = public.phase is Phase.TRAP and (public.rules.draw_with_match or not cards)
            return [*(Move("trap", card=card) for card in cards), *[Move("draw")] * may_draw, Move("pass")]
        case _:
            return []


def playable(public: Public, hand: tuple[str, ...]) -> list[str]:
    cards = hand[-1:] if public.phase is Phase.DRAWN else hand
    return [card for card in dict.fromkeys(cards) if springs(card, public.trap)]


def outcomes(state: State) -> list[tuple[Move, int]]:
    public = state.public
    if state.dealing:
        return dealing.outcomes(state)
    if public.hanging:
        unseen = [pawn for pawn in public.floor.living if pawn not in public.below]
        return [(Move("hang", pawn), 1) for pawn in unseen or public.below[:1]]
    if public.phase is Phase.SEAT:
        return [(Move("seat", pawn), 1) for pawn, square in enumerate(public.floor.squares) if square == OUT]
    if public.phase is Phase.CARD:
        return [(Move("card", card=card), n) for card, n in Counter(state.deck).items()]
    return _DICE if public.phase in (Phase.CONTEST, Phase.DICE) else []


def witness(state: State, move: Move) -> int | None:
    """The only seat that sees a chance step, NOBODY if none does, or None if all do."""
    if state.dealing:
        return dealing.receiver(state, move)
    return state.public.seat if move.verb == "card" and move.card != DETECTIVE else None


def apply(state: State, move: Move) -> State:
    public = state.public
    if public.ending:
        raise IllegalMove(ENDING_RULES[public.ending], "game-over")
    if actor(state) == CHANCE:
        if all(move != outcome for outcome, _ in outcomes(state)):
            raise IllegalMove("manor.turn", "chance-first")
        after = dealing.deal(state, move) if state.dealing else _chance(state, move)
    else:
        after = _decide(state, move)
    return _cleared(after) if after.public.ending else after


def _chance(state: State, move: Move) -> State:
    public = state.public
    floor = public.floor
    if move.verb == "hang":
        below = tuple(pawn for pawn in public.below if pawn != move.pawn)
        return _with(state, floor=floor._replace(portrait=move.pawn), below=below, hanging=False)
    if move.verb == "seat":
        chair = next(islice(squares_in(public.board.chairs), len(floor.seated), None))
        floor = floor.moved(move.pawn, chair)._replace(seated=floor.seated | {move.pawn})
        if len(floor.seated) < len(PAWNS):
            return _with(state, floor=floor)
        return dealing.checked_off(_with(state, floor=floor, phase=Phase.CONTEST))
    if move.verb == "card":
        return _drawn(state, move.card)
    if public.phase is Phase.CONTEST:
        return state._replace(public=_contested(public, sum(move.dice)))
    return _with(state, phase=Phase.MOVE, roll=move.dice, dice=move.dice)


def _contested(public: Public, total: int) -> Public:
    place = [score for _, score in public.contest].index(0)
    contest = replaced(public.contest, place, (public.seat, total))
    if place + 1 < len(contest):
        return public._replace(contest=contest, seat=contest[place + 1][0])
    best = [seat for seat, score in contest if score == max(score for _, score in contest)]
    if len(best) > 1:
        return public._replace(contest=tuple((seat, 0) for seat in best), seat=best[0])
    return public._replace(contest=(), seat=best[0], phase=Phase.ROLL, hanging=True)


def _decide(state: State, move: Move) -> State:
    public = state.public
    match public.phase, move.verb:
        case Phase.ROLL, "roll":
            return _with(state, phase=Phase.DICE, hanging=public.floor.portrait == OUT and bool(public.floor.living))
        case Phase.MOVE, "move":
            return _move(state, move)
        case Phase.MOVE, "portrait":
            return _swap(state)
        case Phase.MOVE, "pass":
            if turn.can_move(public):
                raise IllegalMove("manor.must-move")
            return state._replace(public=turn.next_turn(public))
        case Phase.TRAP | Phase.DRAWN, "trap":
            return _spring(state, move.card)
        case Phase.TRAP, "draw":
            return _draw(state)
        case Phase.TRAP | Phase.DRAWN, "pass":
            spared = noted(public, Act.SPARE, public.moved[-1]) if public.phase is Phase.TRAP else public
            return state._replace(public=turn.carried_on(spared))
    raise _out_of_order(public, move)


def _out_of_order(public: Public, move: Move) -> IllegalMove:
    if move.verb in ("seat", "deal", "dice", "hang", "card"):
        return IllegalMove("manor.turn", "chance-not-now")
    if public.phase is Phase.DRAWN and move.verb == "draw":
        return IllegalMove("manor.drawn-only", "manor-drawn-already")
    if public.phase in (Phase.TRAP, Phase.DRAWN):
        return IllegalMove("manor.one-at-a-time", pawn=PAWNS[public.moved[-1]])
    if move.verb in ("trap", "draw"):
        return IllegalMove("manor.trap-fresh")
    return IllegalMove("manor.turn", "manor-roll-first" if public.phase is Phase.ROLL else "manor-rolled-already")


def _move(state: State, move: Move) -> State:
    public = turn.walked(state.public, move)
    if move.square == public.board.door:
        return _ended(state._replace(public=public), Ending.DOOR, move.pawn)
    if public.board.traps >> move.square & 1:
        return state._replace(public=public._replace(phase=Phase.TRAP))
    return state._replace(public=turn.carried_on(public))


def _swap(state: State) -> State:
    public = state.public
    if not turn.can_swap(public):
        is_double = public.roll[0] == public.roll[1]
        raise IllegalMove("manor.swap-first") if is_double else IllegalMove("manor.double", "manor-no-double")
    portrait = public.floor.portrait
    state = state._replace(public=noted(public, Act.SWAP, portrait))
    floor = public.floor._replace(portrait=OUT)
    return _with(state, floor=floor, below=(*public.below, portrait), swapped=True, hanging=True)


def _draw(state: State) -> State:
    public = state.public
    if (held := playable(public, state.hands[public.seat - 1])) and not public.rules.draw_with_match:
        raise IllegalMove("manor.trap-draw", card=held[0])
    public = noted(public, Act.DRAW, public.moved[-1])._replace(phase=Phase.CARD, hanging=public.floor.portrait == OUT)
    return _restocked(state._replace(public=public))


def _restocked(state: State) -> State:
    return state if state.deck else _with(state._replace(deck=tuple(sorted(state.public.discard))), discard=())


def _drawn(state: State, card: str) -> State:
    public, seat = state.public, state.public.seat - 1
    state = state._replace(deck=without(state.deck, card))
    if card != DETECTIVE:
        state = state._replace(hands=replaced(state.hands, seat, (*state.hands[seat], card)))
        return _with(state, phase=Phase.DRAWN, cards=added(public.cards, seat, 1))
    state = _with(state, detective=public.detective + 1, discard=(*public.discard, card))
    if state.public.detective >= public.rules.detective_steps:
        return _ended(state, Ending.DETECTIVE, public.floor.portrait)
    return _restocked(state)


def _spring(state: State, card: str) -> State:
    public, hand = state.public, state.hands[state.public.seat - 1]
    if card not in hand:
        raise IllegalMove("manor.trap-card", "manor-not-in-hand", card=card)
    if not springs(card, public.trap):
        raise IllegalMove("manor.trap-card", card=card, trap=public.trap)
    if card not in playable(public, hand):
        raise IllegalMove("manor.drawn-only", card=card)
    return _eliminated(_discarded(state, public.seat, (card,)), public.moved[-1])


def _discarded(state: State, seat: int, cards: tuple[str, ...]) -> State:
    hand, public = state.hands[seat - 1], state.public
    for card in cards:
        hand = without(hand, card)
    state = state._replace(hands=replaced(state.hands, seat - 1, hand))
    return _with(state, cards=replaced(public.cards, seat - 1, len(hand)), discard=public.discard + cards)


def _eliminated(state: State, pawn: int) -> State:
    public = state.public
    floor, hung = public.floor.moved(pawn, OUT), public.floor.portrait == pawn
    floor = floor._replace(portrait=OUT) if hung else floor
    below = tuple(other for other in public.below if other != pawn)
    state = _shown(_with(state, floor=floor, below=below, hanging=hung), pawn)
    living = floor.living
    if len(living) <= 1 or (not public.rules.face_down and len({state.owners[other] for other in living}) == 1):
        return _ended(state, Ending.SURVIVOR, living[0] if living else OUT)
    return state._replace(public=turn.carried_on(state.public))


def _shown(state: State, pawn: int) -> State:
    """An eliminated pawn's owner shows its card, and is out if it was their last."""
    public, owner = state.public, state.owners[pawn]
    if pawn in state.face_down:
        return _with(state, buried=public.buried | {pawn})
    state = _with(
        state, owners=replaced(public.owners, pawn, owner), characters=added(public.characters, owner - 1, -1)
    )
    if state.public.characters[owner - 1] or public.rules.face_down:
        return state
    return _with(_discarded(state, owner, state.hands[owner - 1]), out=public.out | {owner})


def _ended(state: State, ending: Ending, heir: int) -> State:
    return _with(state, ending=ending, winner=None if heir == OUT else state.owners[heir])


def _cleared(state: State) -> State:
    """At the end every character is shown, and no turn is under way."""
    idle = {"roll": (), "dice": (), "moved": (), "swapped": False, "hanging": False}
    return _with(state, phase=Phase.OVER, owners=state.owners, **idle)


def _with(state: State, **changes: object) -> State:
    return state._replace(public=state.public._replace(**changes))  # type: ignore[arg-type]
