"""Checks a position that a user has entered, and lists the rules that it breaks."""

from collections import Counter
from collections.abc import Iterator

from solvers.core.errors import Fact
from solvers.core.game import Fault
from solvers.manor.rules.board import FURNITURE
from solvers.manor.rules.dealing import unseen_cards
from solvers.manor.rules.deck import JOKER, is_detective
from solvers.manor.rules.pieces import PAWNS
from solvers.manor.rules.reach import OUT
from solvers.manor.rules.state import Phase, PublicState, Rules, View


def faults(view: View) -> Iterator[Fault]:
    yield from _placement_faults(view.public)
    if view.public.phase is not Phase.OVER:
        yield from _turn_faults(view)
        yield from _deal_faults(view)


def _fault(rule: str, code: str, place: str, **facts: Fact) -> Fault:
    return Fault(f"manor.{rule}", f"fault-manor-{code}", place, facts)


def _placement_faults(public: PublicState) -> Iterator[Fault]:
    placement, board = public.placement, public.board
    for pawn in placement.living:
        square = placement.squares[pawn]
        place, facts = f"pawns.{PAWNS[pawn]}", {"pawn": board.pawn_name(pawn), "square": board.names[square]}
        if board.kinds[square] == FURNITURE:
            yield _fault("obstacles", "furniture", place, **facts)
        if (first := placement.squares.index(square)) != pawn:
            yield _fault("obstacles", "shared", place, other=board.pawn_name(first), **facts)
        if square == board.door and not public.ending:
            yield _fault("door", "door", place, **facts)
    for pawn in sorted(placement.seated):
        if placement.squares[pawn] == OUT or board.kinds[placement.squares[pawn]] != "chair":
            yield _fault("seated", "seated", "seated", pawn=board.pawn_name(pawn))
    for place, pawns in (("portrait", [placement.portrait]), ("below", public.below)):
        for pawn in pawns:
            if pawn != OUT and placement.squares[pawn] == OUT:
                yield _fault("eliminated", "absent", place, pawn=board.pawn_name(pawn))
    if placement.portrait in public.below:
        yield _fault("portraits", "two-portraits", "below", pawn=board.pawn_name(placement.portrait))


def _turn_faults(view: View) -> Iterator[Fault]:
    public = view.public
    at_trap = public.phase in (Phase.TRAP, Phase.DRAWN)
    is_late = public.phase is Phase.LATE_PORTRAIT
    used = len(public.roll) - len(public.dice)
    by_sum = used == 2 and len(public.moved) == 1 and public.rolled_double
    counted = len(set(public.moved)) == used or by_sum
    if Counter(public.dice) - Counter(public.roll) or not counted or (used == 2 and not at_trap and not is_late):
        yield _fault("turn", "dice", "dice")
    if at_trap:
        square = public.placement.squares[public.moved[-1]] if public.moved else OUT
        if square == OUT or not public.board.traps >> square & 1 or (public.phase is Phase.DRAWN and not view.hand):
            yield _fault("trap-fresh", "stage", "stage")
    if is_late and (public.dice or not public.may_swap_late):
        yield _fault("late-portrait", "late-portrait", "stage")
    if public.detective >= public.rules.detective_steps:
        yield _fault("win-detective", "finished", "detective")
    if public.winner or public.turn > (public.rules.turn_limit or public.turn):
        yield _fault("turn-limit", "finished", "winner" if public.winner else "turn")
    if public.seat in public.out or any(public.characters[seat - 1] for seat in public.out):
        yield _fault("player-out", "out", "out")


def _deal_faults(view: View) -> Iterator[Fault]:
    public = view.public
    living, dealt = public.placement.living, sum(public.characters)
    fits = dealt <= len(living) if public.rules.face_down else dealt == len(living)
    if not fits or public.characters[view.seat - 1] != len(view.mine):
        yield _fault("characters", "characters", "characters", living=len(living), mine=len(view.mine))
    for pawn, owner in enumerate(public.owners):
        if pawn in living and (owner or pawn in public.buried):
            yield _fault("eliminated", "alive", "owners" if owner else "buried", pawn=public.board.pawn_name(pawn))
    if any(map(is_detective, view.hand)):
        yield _fault("detective", "detective", "hand")
    # A position may hold more copies of a card than the full deck has, but not more jokers than it asks for.
    if (
        public.rules.jokers != Rules.jokers
        and (seen := (view.hand + public.discard).count(JOKER)) > public.rules.jokers
    ):
        yield _fault(
            "jokers", "jokers", "hand" if JOKER in view.hand else "discard", count=seen, most=public.rules.jokers
        )
    spare = sum(not is_detective(card) for card in unseen_cards(view))
    if public.cards[view.seat - 1] != len(view.hand) or sum(public.cards) - len(view.hand) > spare:
        yield _fault("deck", "cards", "cards", hand=len(view.hand), spare=spare)
