"""The position and its moves, in words."""

from solvers.core.game import NOBODY
from solvers.manor.rules import notation
from solvers.manor.rules.board import Board
from solvers.manor.rules.deck import CARDS, is_detective
from solvers.manor.rules.notation import PLAYER_VERBS, Move, unknown_verb
from solvers.manor.rules.pieces import PAWNS
from solvers.manor.rules.reach import OUT, SquarePath, reach
from solvers.manor.rules.rule_sources import RULE_SOURCES
from solvers.manor.rules.state import Phase, PublicState, View
from tutor.core.session import Event
from tutor.core.translation import Translator
from tutor.core.wording import Wording
from tutor.games.manor.floor_plan_text import describe_floor_plan


class ManorWording(Wording[View]):
    piece_facts = ("card", "pawn", "other", "trap")

    def describe(self, view: View, translator: Translator) -> str:
        return describe(view, translator)

    def turn_name(self, view: View, translator: Translator) -> str:
        if view.public.phase in (Phase.SEAT, Phase.CONTEST):
            return translator("manor-before-play")
        return translator("manor-turn", turn=view.public.turn)

    def standing(self, view: View, translator: Translator) -> str:
        return standing(view, translator)

    def narrate(self, event: Event[View], translator: Translator) -> str:
        return narrate(event, translator)

    def instruction(self, view: View, move: str, translator: Translator) -> str:
        return instruction(view, notation.parse(view.public.board, move), translator)

    def piece_names(self, view: View, translator: Translator) -> dict[str, str]:
        return names(translator, view.public.board)


WORDING = ManorWording(RULE_SOURCES)


def pawn_key(pawn: int) -> str:
    return f"pawn:{PAWNS[pawn]}"


def pawn_name(pawn: int, translator: Translator, board: Board | None = None) -> str:
    """The name that the floor plan gives a pawn, or else its role."""
    if pawn == OUT:
        return translator("none")
    return (board and board.pawn_names[pawn]) or translator(f"manor-{PAWNS[pawn]}")


def card_name(card: str, translator: Translator) -> str:
    return " + ".join(translator(f"manor-{symbol}") for symbol in CARDS[card].symbols)


def names(translator: Translator, board: Board | None = None) -> dict[str, str]:
    pawns = {role: pawn_name(pawn, translator, board) for pawn, role in enumerate(PAWNS)}
    return pawns | {card: card_name(card, translator) for card in CARDS}


def player(view: View, seat: int, translator: Translator) -> str:
    return translator("player-you" if seat == view.seat else "player", seat=seat)


def seat_or_you(view: View, seat: int) -> int:
    """A seat as a message's fact, in which 0 stands for "you"."""
    return 0 if seat == view.seat else seat


def standing(view: View, translator: Translator) -> str:
    living = len(view.public.placement.living)
    if view.seat == NOBODY:
        return translator("manor-pawns-left", count=living)
    return translator("manor-standing", mine=len(view.mine), others=living - len(view.mine))


def holdings(public: PublicState, seat: int, translator: Translator) -> str:
    return translator("manor-holdings", characters=public.characters[seat - 1], cards=public.cards[seat - 1])


def square(board: Board, place: int, translator: Translator) -> str:
    kind = board.kinds[place]
    return board.names[place] if kind == "floor" else f"{board.names[place]} ({translator(f'manor-{kind}')})"


def pawn_at(view: View, pawn: int, translator: Translator) -> str:
    placement = view.public.placement
    return (
        f"{pawn_name(pawn, translator, placement.board)} {square(placement.board, placement.squares[pawn], translator)}"
    )


def hops(board: Board, start: int, path: SquarePath) -> int:
    return sum(board.is_hop(a, b) for a, b in zip((start, *path), path, strict=False))


def instruction(view: View, move: Move, translator: Translator) -> str:
    """A move worded as an instruction to the player."""
    if move.verb == "move":
        where = square(view.public.board, move.square, translator)
        return translator(
            "manor-do-move", pawn=pawn_name(move.pawn, translator, view.public.board), steps=move.steps, square=where
        )
    if move.verb not in PLAYER_VERBS:
        raise unknown_verb(move.verb)
    return translator(f"manor-do-{move.verb}", card=card_name(move.card, translator) if move.card else "")


def ending(public: PublicState, translator: Translator) -> str:
    pawn = pawn_name(public.placement.portrait, translator, public.board)
    return translator(f"manor-end-{public.ending}", seat=public.winner or 0, pawn=pawn)


def describe(view: View, translator: Translator) -> str:
    public, placement = view.public, view.public.placement

    def listed(items: list[str]) -> str:
        return ", ".join(items) or translator("none")

    lines = [
        translator(
            "manor-text-table",
            turn=public.turn,
            seat=public.seat,
            dice=listed([str(die) for die in public.dice]),
            portrait=pawn_name(placement.portrait, translator, placement.board),
            detective=public.detective,
            steps=public.rules.detective_steps,
            pawns=listed([pawn_at(view, pawn, translator) for pawn in placement.living]),
            seated=listed([pawn_name(pawn, translator, placement.board) for pawn in sorted(placement.seated)]),
            gone=listed(
                [
                    _eliminated_pawn(public, pawn, translator)
                    for pawn, place in enumerate(placement.squares)
                    if place == OUT
                ]
            ),
            deck=public.deck_size,
            discard=listed([card_name(card, translator) for card in public.discard]),
        ),
        *(
            translator("at-place", place=player(view, seat, translator), text=holdings(public, seat, translator))
            for seat in range(1, public.players + 1)
        ),
    ]
    if view.seat != NOBODY:
        mine = listed([pawn_name(pawn, translator, placement.board) for pawn in sorted(view.mine)])
        lines.append(
            translator("manor-text-secrets", mine=mine, hand=listed([card_name(c, translator) for c in view.hand]))
        )
    lines.append(describe_floor_plan(placement.board, translator))
    return "\n".join([*lines, ending(public, translator)] if public.ending else lines)


def _eliminated_pawn(public: PublicState, pawn: int, translator: Translator) -> str:
    name, owner = pawn_name(pawn, translator, public.board), public.owners[pawn]
    return f"{name} ({translator('player', seat=owner)})" if owner else name


def pawn_move_of(event: Event[View]) -> tuple[Move, SquarePath] | None:
    """A pawn's move with its path, if that is what the event is."""
    if event.move.split()[0] not in PAWNS:
        return None
    placement = event.before.public.placement
    move = notation.parse(placement.board, event.move)
    return move, reach(placement, move.pawn, move.steps)[move.square]


def narrate(event: Event[View], translator: Translator) -> str:
    before, after = event.before.public, event.after.public
    verb, _, rest = event.move.partition(" ")
    who = player(event.before, before.seat, translator)
    if walk := pawn_move_of(event):
        move, path = walk
        start = before.placement.squares[move.pawn]
        where = {"start": before.board.names[start], "square": square(before.board, move.square, translator)}
        pawn = pawn_name(move.pawn, translator, before.board)
        return translator("manor-log-move", who=who, pawn=pawn, hops=hops(before.board, start, path), **where)
    if verb == "dice":
        first, second = rest.split()
        return translator(
            "manor-log-dice", who=who, first=first, second=second, contest=int(before.phase is Phase.CONTEST)
        )
    if verb == "hang":
        return translator("manor-log-hang", pawn=pawn_name(after.placement.portrait, translator, after.board))
    if verb == "card" and before.phase is Phase.CARD:
        kind = "secret" if not rest else "detective" if is_detective(rest) else "card"
        return translator(
            f"manor-log-{kind}", who=who, card=card_name(rest, translator) if rest else "", step=after.detective
        )
    if verb == "trap":
        victim = before.moved[-1]
        owner = after.owners[victim]
        facts = {"card": card_name(rest, translator), "pawn": pawn_name(victim, translator, before.board)}
        return translator("manor-log-trap", who=who, owner=owner, out=int(owner in after.out), **facts)
    if verb == "pass":
        return translator(f"manor-log-pass-{before.phase}", who=who)
    if verb == "portrait":
        return translator("manor-log-portrait", who=who)
    # The deal is not logged, and a roll or a draw is told by the chance step that follows it.
    if verb in ("seat", "deal", "card", "roll", "draw"):
        return ""
    raise unknown_verb(verb)
