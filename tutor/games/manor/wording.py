"""The position and its moves, in words."""

from collections.abc import Mapping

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

    def rule_options(self, view: View) -> Mapping[str, int | str]:
        rules = view.public.rules
        names = "face_down", "draw_with_match", "exact_door", "late_portrait", "detective_steps", "jokers"
        return {name: getattr(rules, name) for name in names} | {
            "turn_limit": rules.turn_limit or 0,
            "cards": len(rules.deck),
        }

    def describe(self, view: View, translator: Translator) -> str:
        return describe(view, translator)

    def turn_name(self, view: View, translator: Translator) -> str:
        if view.public.phase in (Phase.SEAT, Phase.CONTEST):
            return translator("manor-before-play")
        return translator("manor-turn", turn=view.public.turn)

    def when(self, view: View, translator: Translator) -> str:
        return translator("manor-when", turn=view.public.turn)

    def how_over(self, view: View, you: int, translator: Translator) -> str:
        public, heir = view.public, view.public.placement.portrait
        if public.winner is None:
            return translator("manor-story-draw", turn=public.turn)
        pawn = the_pawn(heir, translator, public.board) if heir != OUT else ""
        seat = 0 if public.winner == you else public.winner
        return translator(f"manor-story-{public.ending}", seat=seat, pawn=pawn, turn=public.turn)

    def standing(self, view: View, translator: Translator) -> str:
        return standing(view, translator)

    def why_over(self, view: View, you: int | None, translator: Translator) -> str:
        return why_over(view.public, you, translator)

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


def the_pawn(pawn: int, translator: Translator, board: Board) -> str:
    """A pawn inside a sentence: "the Cat", or the user's own name for it."""
    return board.pawn_names[pawn] or translator(f"manor-the-{PAWNS[pawn]}")


def destination(board: Board, place: int, translator: Translator) -> str:
    """Where a move ends, such as "to f9" or "to the chandelier (o12)"."""
    return translator("manor-to", kind=board.kinds[place], square=board.names[place])


def roll_text(roll: tuple[int, ...] | None) -> str:
    return "–".join(map(str, roll or ()))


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
        board = view.public.board
        pawn, where = the_pawn(move.pawn, translator, board), destination(board, move.square, translator)
        return translator("manor-do-move", pawn=pawn, steps=move.steps, where=where)
    if move.verb not in PLAYER_VERBS:
        raise unknown_verb(move.verb)
    if move.verb == "pass" and view.public.phase is Phase.LATE_PORTRAIT:
        return translator("manor-do-end-turn")
    return translator(f"manor-do-{move.verb}", card=card_name(move.card, translator) if move.card else "")


def ending(public: PublicState, translator: Translator) -> str:
    pawn = pawn_name(public.placement.portrait, translator, public.board)
    return translator(f"manor-end-{public.ending}", seat=public.winner or 0, pawn=pawn)


def why_over(public: PublicState, you: int | None, translator: Translator) -> str:
    if not public.ending:
        return ""
    if public.winner is None:
        return ending(public, translator)
    heir = public.placement.portrait
    pawn = the_pawn(heir, translator, public.board) if heir != OUT else ""
    return translator(f"manor-why-{public.ending}", seat=0 if public.winner == you else public.winner, pawn=pawn)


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
    before, after, board = event.before.public, event.after.public, event.before.public.board
    verb, _, rest = event.move.partition(" ")
    seat = seat_or_you(event.before, before.seat)
    if walk := pawn_move_of(event):
        move, path = walk
        start = before.placement.squares[move.pawn]
        places = {"start": board.names[start], "where": destination(board, move.square, translator)}
        pawn = the_pawn(move.pawn, translator, board)
        return translator("manor-log-move", seat=seat, pawn=pawn, hops=hops(board, start, path), **places)
    if verb == "dice":
        first, second = rest.split()
        is_contest = int(before.phase is Phase.CONTEST)
        return translator("manor-log-dice", seat=seat, first=first, second=second, contest=is_contest)
    if verb == "hang":
        is_first = before.turn == 1 and not before.roll and len(before.placement.seated) == len(PAWNS)
        code = "manor-log-agatha" if is_first else "manor-log-hang"
        return translator(code, pawn=the_pawn(after.placement.portrait, translator, board))
    if verb == "card" and before.phase is Phase.CARD:
        kind = "secret" if not rest else "detective" if is_detective(rest) else "card"
        card = card_name(rest, translator) if rest else ""
        return translator(f"manor-log-{kind}", seat=seat, card=card, step=after.detective)
    if verb == "trap":
        victim = before.moved[-1]
        owner = after.owners[victim]
        whose = "nobody" if not owner else "you" if owner == event.before.seat else "rival"
        facts = {"card": card_name(rest, translator), "pawn": the_pawn(victim, translator, board), "whose": whose}
        sprung = translator("manor-log-trap", seat=seat, owner=owner, **facts)
        out = translator("manor-log-out", seat=seat_or_you(event.before, owner)) if owner in after.out else ""
        return f"{sprung} {out}".strip()
    if verb == "pass":
        return translator(f"manor-log-pass-{before.phase}", seat=seat)
    if verb == "portrait":
        return translator("manor-log-portrait", seat=seat)
    # The deal is not logged, and a roll or a draw is told by the chance step that follows it.
    if verb in ("seat", "deal", "card", "roll", "draw"):
        return ""
    raise unknown_verb(verb)
