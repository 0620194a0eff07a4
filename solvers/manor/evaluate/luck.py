"""The luck of a portrait, a roll or a draw: its value to one seat, less the exact mean over all that might come."""

from collections import Counter
from statistics import fmean

from solvers.manor.evaluate.roll_values import before_roll, current_chance, roll_values
from solvers.manor.evaluate.value_model import WIN, ValueModel, next_seat, position_of
from solvers.manor.rules.board_cache import board_cache
from solvers.manor.rules.dealing import unseen_cards
from solvers.manor.rules.deck import is_detective, springs
from solvers.manor.rules.state import Phase, View


def luck(before: View, after: View) -> float:
    """The luck of a run of chance steps: a portrait, a roll or a draw, or a portrait and then one of those two."""
    total = 0.0
    if before.public.portrait_due:
        total += _portrait_luck(before, after.public.placement.portrait)
        before = _with_portrait(before, after.public.placement.portrait)
    if before.public.phase is Phase.DICE and after.public.roll:
        values = roll_values(before_roll(before))
        total += values[after.public.roll] - fmean(values.values())
    # A rival's card is not seen. Counting only the detectives that come before it would bias the luck.
    if before.public.phase is Phase.CARD and before.public.seat == before.seat:
        total += _drawn_value(after, before.seat) - _draw_value(before)
    return total


def _portrait_luck(view: View, hung: int) -> float:
    public = view.public
    coming = [pawn for pawn in public.placement.living if pawn not in public.below] or public.below[:1]
    values = {pawn: current_chance(_with_portrait(view, pawn)) for pawn in coming}
    return values[hung] - fmean(values.values())


def _with_portrait(view: View, pawn: int) -> View:
    public = view.public
    below = tuple(other for other in public.below if other != pawn)
    return view._replace(
        public=public._replace(placement=public.placement._replace(portrait=pawn), below=below, portrait_due=False)
    )


def _drawn_value(view: View, seat: int) -> float:
    if view.public.phase is Phase.OVER:
        return float(view.public.winner == seat)
    if view.public.phase is Phase.CARD:
        return _draw_value(view)
    cards = (*view.public.cards[: seat - 1], view.public.cards[seat - 1] - 1, *view.public.cards[seat:])
    return _card_values(View(view.public._replace(cards=cards), seat, view.mine, view.hand[:-1]))[view.hand[-1]]


@board_cache(64, lambda view: view.public.board)
def _draw_value(view: View) -> float:
    """The mean over the unseen cards. No rival holds a detective, and each one brings another draw."""
    public, unseen = view.public, Counter(unseen_cards(view))
    detectives = list(filter(is_detective, unseen))
    detective = min(1.0, sum(map(unseen.pop, detectives)) / max(1, public.deck_size))
    value = 0.0
    if detective < 1:
        values = _card_values(view)
        value += (1 - detective) * fmean([values[card] for card in unseen], list(unseen.values()))
    return value + (detective and detective * _detective_value(view, detectives[0]))


def _detective_value(view: View, card: str) -> float:
    public = view.public
    if public.detective + 1 >= public.rules.detective_steps:
        return float(ValueModel(view, public.seat).own[public.placement.portrait])
    discard = (*public.discard, card) if public.deck_size > 1 else ()
    return _draw_value(view._replace(public=public._replace(detective=public.detective + 1, discard=discard)))


def _card_values(view: View) -> dict[str, float]:
    """For each card that may be drawn, the better of keeping it and springing the trap with it."""
    public, now = view.public, position_of(view)
    cards = sorted({card for card in unseen_cards(view) if not is_detective(card)})
    kept = [now._replace(hand=(*now.hand, card)) for card in cards]
    model = ValueModel(view, next_seat(public))
    trapped, *values = model.prospects([now.without_pawn(public.moved[-1]), *kept])[:, WIN].tolist()
    return {card: max(value, trapped * springs(card, public.trap)) for card, value in zip(cards, values, strict=True)}
