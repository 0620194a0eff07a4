"""The referee: it enforces the rules, one step at a time. Every solver's answer is replayed through it.

It hands over to `turn` for the use of the dice, `reach` for the movement of a pawn, and `dealing` for the deal.
`faults` checks a whole position that a user has entered.

What a card does is written here apart from the table in `deck`, so that a mistake in either shows in the tests.
"""

from collections import Counter
from functools import cache
from itertools import islice, product

from solvers.core.errors import IllegalMove
from solvers.core.game import CHANCE, NOBODY
from solvers.core.tuples import added, replaced, without
from solvers.manor.rules import dealing, seating, turn
from solvers.manor.rules.board import squares_in
from solvers.manor.rules.deck import DECK, HIDDEN, unknown_card
from solvers.manor.rules.notation import CHANCE_VERBS, VERBS, Move, unknown_verb
from solvers.manor.rules.pieces import PAWNS, TRAPS
from solvers.manor.rules.reach import OUT
from solvers.manor.rules.state import ActionKind, Ending, Phase, PublicState, State, View, with_action

ROLLS = tuple(product(range(1, 7), repeat=2))
ENDING_RULES = {
    Ending.SURVIVOR: "manor.win-survivor",
    Ending.DETECTIVE: "manor.win-detective",
    Ending.DOOR: "manor.win-door",
    Ending.TURN_LIMIT: "manor.turn-limit",
}

_JOKER, _DETECTIVE = "joker", "detective"
_CHANCE_PHASES = (Phase.SEAT, Phase.CONTEST, Phase.DICE, Phase.CARD)
_DICE = [(Move("dice", dice=roll), 1) for roll in ROLLS]


def actor(state: State) -> int | None:
    """The seat to move, CHANCE, or None once the game is over."""
    public = state.public
    if public.phase is Phase.OVER:
        return None
    return CHANCE if state.dealing or public.portrait_due or public.phase in _CHANCE_PHASES else public.seat


def view(state: State, seat: int) -> View:
    """What one seat can see of a state."""
    public = state.public
    if seat == NOBODY or public.phase is Phase.OVER:
        return View(public, NOBODY)
    mine = frozenset(pawn for pawn in public.placement.living if state.owners[pawn] == seat) - state.face_down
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
            cards = playable_cards(public, seen.hand)
            may_draw = public.phase is Phase.TRAP and (public.rules.draw_with_match or not cards)
            return [*(Move("trap", card=card) for card in cards), *[Move("draw")] * may_draw, Move("pass")]
        case Phase.LATE_PORTRAIT:
            return [Move("portrait")] * turn.can_swap(public) + [Move("pass")]
        case _:
            return []


@cache
def traps_of(card: str) -> tuple[str, ...]:
    """The traps that a card may be played on: any for a joker, and otherwise those in its name."""
    if card == _JOKER:
        return TRAPS
    if card in (_DETECTIVE, HIDDEN):
        return ()
    named = tuple(card.split("+"))
    if card not in DECK or not set(named) <= set(TRAPS):
        raise unknown_card(card)
    return named


def playable_cards(public: PublicState, hand: tuple[str, ...]) -> list[str]:
    """The different cards that may be played on the current trap. After a draw, only the drawn card counts."""
    cards = hand[-1:] if public.phase is Phase.DRAWN else hand
    return [card for card in dict.fromkeys(cards) if public.trap in traps_of(card)]


def outcomes(state: State) -> list[tuple[Move, int]]:
    """The steps that chance may take now, each with its weight."""
    public = state.public
    if state.dealing:
        return dealing.outcomes(state)
    if public.portrait_due:
        unseen = [pawn for pawn in public.placement.living if pawn not in public.below]
        return [(Move("hang", pawn), 1) for pawn in unseen or public.below[:1]]
    if public.phase is Phase.SEAT:
        # A chosen chair is still a step of chance, with one outcome, so that a seed deals the same characters.
        pawns = seating.choices_for(public.rules.seating, len(public.placement.seated))
        return [(Move("seat", pawn), 1) for pawn in pawns if pawn not in public.placement.seated]
    if public.phase is Phase.CARD:
        return [(Move("card", card=card), n) for card, n in Counter(state.deck).items()]
    return _DICE if public.phase in (Phase.CONTEST, Phase.DICE) else []


def sole_viewer(state: State, move: Move) -> int | None:
    """The only seat that sees a chance step, NOBODY if none does, or None if all do."""
    _check_known(move)
    if state.dealing:
        return dealing.receiver(state, move)
    return state.public.seat if move.verb == "card" and move.card != _DETECTIVE else None


def apply(state: State, move: Move) -> State:
    """The state after a move or a chance step. Raises IllegalMove, which names the rule."""
    public = state.public
    _check_known(move)
    if public.ending:
        raise IllegalMove(ENDING_RULES[public.ending], "game-over")
    if actor(state) == CHANCE:
        if all(move != outcome for outcome, _ in outcomes(state)):
            raise IllegalMove("manor.turn", "chance-first")
        after = dealing.deal(state, move) if state.dealing else _apply_chance(state, move)
    else:
        after = _apply_decision(state, move)
    return _finish_game(after) if after.public.ending else after


def _check_known(move: Move) -> None:
    if move.verb not in VERBS:
        raise unknown_verb(move.verb)
    if move.card:
        traps_of(move.card)  # raises for a card that the referee has no rule for


def _apply_chance(state: State, move: Move) -> State:
    public = state.public
    placement = public.placement
    if move.verb == "hang":
        below = tuple(pawn for pawn in public.below if pawn != move.pawn)
        return _with_public(state, placement=placement._replace(portrait=move.pawn), below=below, portrait_due=False)
    if move.verb == "seat":
        chair = next(islice(squares_in(public.board.chairs), len(placement.seated), None))
        placement = placement.moved(move.pawn, chair)._replace(seated=placement.seated | {move.pawn})
        if len(placement.seated) < len(PAWNS):
            return _with_public(state, placement=placement)
        return dealing.with_dealing_flag(_with_public(state, placement=placement, phase=Phase.CONTEST))
    if move.verb == "card":
        return _after_drawing(state, move.card)
    if move.verb != "dice":
        raise unknown_verb(move.verb)
    if public.phase is Phase.CONTEST:
        return state._replace(public=_after_starting_roll(public, sum(move.dice)))
    return _with_public(state, phase=Phase.MOVE, roll=move.dice, dice=move.dice)


def _after_starting_roll(public: PublicState, total: int) -> PublicState:
    """Record a roll for who starts. The highest total starts, and those who tie for it roll again."""
    place = [score for _, score in public.contest].index(0)
    contest = replaced(public.contest, place, (public.seat, total))
    if place + 1 < len(contest):
        return public._replace(contest=contest, seat=contest[place + 1][0])
    best = [seat for seat, score in contest if score == max(score for _, score in contest)]
    if len(best) > 1:
        return public._replace(contest=tuple((seat, 0) for seat in best), seat=best[0])
    return public._replace(contest=(), seat=best[0], phase=Phase.ROLL, portrait_due=True)


def _apply_decision(state: State, move: Move) -> State:
    public = state.public
    match public.phase, move.verb:
        case Phase.ROLL, "roll":
            return _with_public(
                state, phase=Phase.DICE, portrait_due=public.placement.portrait == OUT and bool(public.placement.living)
            )
        case Phase.MOVE, "move":
            return _move(state, move)
        case Phase.MOVE, "portrait":
            return _swap(state)
        case Phase.LATE_PORTRAIT, "portrait":
            return state._replace(public=turn.next_turn(_swap(state).public))
        case Phase.MOVE | Phase.LATE_PORTRAIT, "pass":
            if turn.can_move(public):
                raise IllegalMove("manor.must-move")
            return state._replace(public=turn.next_turn(public))
        case Phase.TRAP | Phase.DRAWN, "trap":
            return _spring(state, move.card)
        case Phase.TRAP, "draw":
            return _draw(state)
        case Phase.TRAP | Phase.DRAWN, "pass":
            spared = with_action(public, ActionKind.SPARE, public.moved[-1]) if public.phase is Phase.TRAP else public
            return state._replace(public=turn.continue_turn(spared))
    raise _out_of_order(public, move)


def _out_of_order(public: PublicState, move: Move) -> IllegalMove:
    if move.verb in CHANCE_VERBS:
        return IllegalMove("manor.turn", "chance-not-now")
    if public.phase is Phase.DRAWN and move.verb == "draw":
        return IllegalMove("manor.drawn-only", "manor-drawn-already")
    if public.phase in (Phase.TRAP, Phase.DRAWN):
        return IllegalMove("manor.one-at-a-time", pawn=PAWNS[public.moved[-1]])
    if move.verb in ("trap", "draw"):
        return IllegalMove("manor.trap-fresh")
    if public.phase is Phase.LATE_PORTRAIT:
        return IllegalMove("manor.late-portrait")
    return IllegalMove("manor.turn", "manor-roll-first" if public.phase is Phase.ROLL else "manor-rolled-already")


def _move(state: State, move: Move) -> State:
    public = turn.after_pawn_move(state.public, move)
    if move.square == public.board.door:
        return _ended(state._replace(public=public), Ending.DOOR, move.pawn)
    if public.board.traps >> move.square & 1:
        return state._replace(public=public._replace(phase=Phase.TRAP))
    return state._replace(public=turn.continue_turn(public))


def _swap(state: State) -> State:
    public = state.public
    if not turn.can_swap(public):
        if not public.rolled_double:
            raise IllegalMove("manor.double", "manor-no-double")
        if public.rules.late_portrait and public.swapped:
            raise IllegalMove("manor.late-portrait", "manor-swapped-already")
        raise IllegalMove("manor.swap-first")
    portrait = public.placement.portrait
    state = state._replace(public=with_action(public, ActionKind.SWAP, portrait))
    placement = public.placement._replace(portrait=OUT)
    return _with_public(state, placement=placement, below=(*public.below, portrait), swapped=True, portrait_due=True)


def _draw(state: State) -> State:
    public = state.public
    if (held := playable_cards(public, state.hands[public.seat - 1])) and not public.rules.draw_with_match:
        raise IllegalMove("manor.trap-draw", card=held[0])
    public = with_action(public, ActionKind.DRAW, public.moved[-1])._replace(
        phase=Phase.CARD, portrait_due=public.placement.portrait == OUT
    )
    return _reshuffled_if_empty(state._replace(public=public))


def _reshuffled_if_empty(state: State) -> State:
    return state if state.deck else _with_public(state._replace(deck=tuple(sorted(state.public.discard))), discard=())


def _after_drawing(state: State, card: str) -> State:
    public, seat = state.public, state.public.seat - 1
    state = state._replace(deck=without(state.deck, card))
    if card != _DETECTIVE:
        state = state._replace(hands=replaced(state.hands, seat, (*state.hands[seat], card)))
        return _with_public(state, phase=Phase.DRAWN, cards=added(public.cards, seat, 1))
    state = _with_public(state, detective=public.detective + 1, discard=(*public.discard, card))
    if state.public.detective >= public.rules.detective_steps:
        return _ended(state, Ending.DETECTIVE, public.placement.portrait)
    return _reshuffled_if_empty(state)


def _spring(state: State, card: str) -> State:
    public, hand = state.public, state.hands[state.public.seat - 1]
    if card not in hand:
        raise IllegalMove("manor.trap-card", "manor-not-in-hand", card=card)
    if public.trap not in traps_of(card):
        raise IllegalMove("manor.trap-card", card=card, trap=public.trap)
    if card not in playable_cards(public, hand):
        raise IllegalMove("manor.drawn-only", card=card)
    return _eliminated(_discarded(state, public.seat, (card,)), public.moved[-1])


def _discarded(state: State, seat: int, cards: tuple[str, ...]) -> State:
    hand, public = state.hands[seat - 1], state.public
    for card in cards:
        hand = without(hand, card)
    state = state._replace(hands=replaced(state.hands, seat - 1, hand))
    return _with_public(state, cards=replaced(public.cards, seat - 1, len(hand)), discard=public.discard + cards)


def _eliminated(state: State, pawn: int) -> State:
    public = state.public
    placement, hung = public.placement.moved(pawn, OUT), public.placement.portrait == pawn
    placement = placement._replace(portrait=OUT) if hung else placement
    below = tuple(other for other in public.below if other != pawn)
    state = _reveal_character(_with_public(state, placement=placement, below=below, portrait_due=hung), pawn)
    living = placement.living
    if len(living) <= 1 or (not public.rules.face_down and len({state.owners[other] for other in living}) == 1):
        return _ended(state, Ending.SURVIVOR, living[0] if living else OUT)
    return state._replace(public=turn.continue_turn(state.public))


def _reveal_character(state: State, pawn: int) -> State:
    """An eliminated pawn's owner shows its character card, and is out of the game if it was their last."""
    public, owner = state.public, state.owners[pawn]
    if pawn in state.face_down:
        return _with_public(state, buried=public.buried | {pawn})
    state = _with_public(
        state, owners=replaced(public.owners, pawn, owner), characters=added(public.characters, owner - 1, -1)
    )
    if state.public.characters[owner - 1] or public.rules.face_down:
        return state
    return _with_public(_discarded(state, owner, state.hands[owner - 1]), out=public.out | {owner})


def _ended(state: State, ending: Ending, heir: int) -> State:
    return _with_public(state, ending=ending, winner=None if heir == OUT else state.owners[heir])


def _finish_game(state: State) -> State:
    """Show every character's owner, and clear the turn that was under way."""
    idle = {"roll": (), "dice": (), "moved": (), "swapped": False, "portrait_due": False}
    return _with_public(state, phase=Phase.OVER, owners=state.owners, **idle)


def _with_public(state: State, **changes: object) -> State:
    return state._replace(public=state.public._replace(**changes))  # type: ignore[arg-type]
