"""The position and its moves, in words."""

from solvers.game import NOBODY
from solvers.manor import notation
from solvers.manor.board import Board
from solvers.manor.notation import Move
from solvers.manor.pieces import DECK, DETECTIVE, PAWNS
from solvers.manor.reach import OUT, Path, reach
from solvers.manor.state import Phase, Public, View
from tutor.games.manor.house_text import house_text
from tutor.games.presenter import Event
from tutor.locale import Words


def pawn_key(pawn: int) -> str:
    return f"pawn:{PAWNS[pawn]}"


def pawn_name(pawn: int, words: Words, board: Board | None = None) -> str:
    """The name that the floor plan gives a pawn, or else its role."""
    if pawn == OUT:
        return words("none")
    return (board and board.pawn_names[pawn]) or words(f"manor-{PAWNS[pawn]}")


def card_name(card: str, words: Words) -> str:
    return " + ".join(words(f"manor-{half}") for half in card.split("+"))


def names(words: Words, board: Board | None = None) -> dict[str, str]:
    pawns = {role: pawn_name(pawn, words, board) for pawn, role in enumerate(PAWNS)}
    return pawns | {card: card_name(card, words) for card in DECK}


def player(view: View, seat: int, words: Words) -> str:
    return words("player-you" if seat == view.seat else "player", seat=seat)


def holdings(public: Public, seat: int, words: Words) -> str:
    return words("manor-holdings", characters=public.characters[seat - 1], cards=public.cards[seat - 1])


def square(board: Board, place: int, words: Words) -> str:
    kind = board.kinds[place]
    return board.names[place] if kind == "floor" else f"{board.names[place]} ({words(f'manor-{kind}')})"


def pawn_at(view: View, pawn: int, words: Words) -> str:
    floor = view.public.floor
    return f"{pawn_name(pawn, words, floor.board)} {square(floor.board, floor.squares[pawn], words)}"


def hops(board: Board, start: int, path: Path) -> int:
    return sum(board.is_hop(a, b) for a, b in zip((start, *path), path, strict=False))


def order(view: View, move: Move, words: Words) -> str:
    """A move as something to do."""
    if move.verb == "move":
        where = square(view.public.board, move.square, words)
        return words(
            "manor-do-move", pawn=pawn_name(move.pawn, words, view.public.board), steps=move.steps, square=where
        )
    return words(f"manor-do-{move.verb}", card=card_name(move.card, words) if move.card else "")


def ending(public: Public, words: Words) -> str:
    pawn = pawn_name(public.floor.portrait, words, public.board)
    return words(f"manor-end-{public.ending}", seat=public.winner or 0, pawn=pawn)


def describe(view: View, words: Words) -> str:
    public, floor = view.public, view.public.floor

    def listed(items: list[str]) -> str:
        return ", ".join(items) or words("none")

    lines = [
        words(
            "manor-text-table",
            turn=public.turn,
            seat=public.seat,
            dice=listed([str(die) for die in public.dice]),
            portrait=pawn_name(floor.portrait, words, floor.board),
            detective=public.detective,
            steps=public.rules.detective_steps,
            pawns=listed([pawn_at(view, pawn, words) for pawn in floor.living]),
            seated=listed([pawn_name(pawn, words, floor.board) for pawn in sorted(floor.seated)]),
            gone=listed([_gone(public, pawn, words) for pawn, place in enumerate(floor.squares) if place == OUT]),
            deck=public.deck_size,
            discard=listed([card_name(card, words) for card in public.discard]),
        ),
        *(
            words("at-place", place=player(view, seat, words), text=holdings(public, seat, words))
            for seat in range(1, public.players + 1)
        ),
    ]
    if view.seat != NOBODY:
        mine = listed([pawn_name(pawn, words, floor.board) for pawn in sorted(view.mine)])
        lines.append(words("manor-text-secrets", mine=mine, hand=listed([card_name(c, words) for c in view.hand])))
    lines.append(house_text(floor.board, words))
    return "\n".join([*lines, ending(public, words)] if public.ending else lines)


def _gone(public: Public, pawn: int, words: Words) -> str:
    name, owner = pawn_name(pawn, words, public.board), public.owners[pawn]
    return f"{name} ({words('player', seat=owner)})" if owner else name


def walked(event: Event[View]) -> tuple[Move, Path] | None:
    """A pawn's move with its path, if that is what the event is."""
    if event.move.split()[0] not in PAWNS:
        return None
    floor = event.before.public.floor
    move = notation.parse(floor.board, event.move)
    return move, reach(floor, move.pawn, move.steps)[move.square]


def narrate(event: Event[View], words: Words) -> str:
    before, after = event.before.public, event.after.public
    verb, _, rest = event.move.partition(" ")
    who = player(event.before, before.seat, words)
    if walk := walked(event):
        move, path = walk
        start = before.floor.squares[move.pawn]
        where = {"start": before.board.names[start], "square": square(before.board, move.square, words)}
        pawn = pawn_name(move.pawn, words, before.board)
        return words("manor-log-move", who=who, pawn=pawn, hops=hops(before.board, start, path), **where)
    if verb == "dice":
        first, second = rest.split()
        return words("manor-log-dice", who=who, first=first, second=second, contest=int(before.phase is Phase.CONTEST))
    if verb == "hang":
        return words("manor-log-hang", pawn=pawn_name(after.floor.portrait, words, after.board))
    if verb == "card" and before.phase is Phase.CARD:
        kind = DETECTIVE if rest == DETECTIVE else "card" if rest else "secret"
        return words(f"manor-log-{kind}", who=who, card=card_name(rest, words) if rest else "", step=after.detective)
    if verb == "trap":
        victim = before.moved[-1]
        owner = after.owners[victim]
        facts = {"card": card_name(rest, words), "pawn": pawn_name(victim, words, before.board)}
        return words("manor-log-trap", who=who, owner=owner, out=int(owner in after.out), **facts)
    if verb == "pass":
        return words(f"manor-log-pass-{before.phase}", who=who)
    return words("manor-log-portrait", who=who) if verb == "portrait" else ""
