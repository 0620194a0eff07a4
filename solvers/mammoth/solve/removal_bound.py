"""The bound that both proofs share: a win must remove so many mammoths, and the coming hands can remove only so many.

It ignores where the player is and the mammoths still to come, both of which can only make a win harder.
"""

from solvers.mammoth.rules.plays import PlaysByCard
from solvers.mammoth.rules.state import Rules, State
from solvers.mammoth.solve.deck_graph import DeckClass


def fewest_removals(state: State) -> int:
    """The mammoths that any win must remove. An empty room must gain one before its door can close."""
    sizes = sorted(0 if room in state.closed else state.mammoths[room - 1] or 1 for room in state.rules.exits)
    return sum(sizes[: state.rules.doors])


def most_removed_by_card(rules: Rules, plays: PlaysByCard) -> dict[str, int]:
    return {
        card: max(sum(min(most, rules.room_cap) for most in play.mammoths.values()) for play in by_target.values())
        for card, by_target in plays.items()
    }


def most_removed_by_deck(by_card: dict[str, int], classes: list[list[DeckClass]]) -> list[list[int]]:
    """By turn and then by class of deck: the most that its hand and the best known hands after it remove."""
    most: list[list[int]] = []
    for layer in reversed(classes):
        later = [max((most[0][to] for to, _ in deck.successors), default=0) for deck in layer]
        now = [sum(by_card[card] for card in deck.hand or ()) for deck in layer]
        most.insert(0, [own + after for own, after in zip(now, later, strict=True)])
    return most
