"""Deals, and random positions small enough for a search of every line."""

from itertools import combinations
from random import Random
from string import ascii_lowercase

import pytest

from solvers.core.files import read_document
from solvers.mammoth.rules import notation, position, referee
from solvers.mammoth.rules.effects import BY_HAND, DRAW, EFFECTS
from solvers.mammoth.rules.game import GAME
from solvers.mammoth.rules.state import ROOMS
from tests.support.positions import FILES

OWN_CARDS = read_document(FILES / "mammoth-cards-v2.toml")
SIMPLE_EFFECTS = [effect for effect in EFFECTS if effect not in (DRAW, BY_HAND)]
DEFAULT_CARDS = ["dart", "dart", "badge", "badge", "research", "net", "drone", "sprint", "gas", "flush"]


def quick_then_full(values, quick):
    """Parameters of which only the first few run without `--full`."""
    return [value if n < quick else pytest.param(value, marks=pytest.mark.full) for n, value in enumerate(values)]


def cost_of(state, fixed_chance, plan):
    """Replay a plan, which must win on its last move."""
    for move in plan:
        state = fixed_chance.advance(referee.apply(state, notation.parse(state.rules, move)))
    assert state.won
    ends = list(plan).count("end")
    return ends + 1, state.escaped, len(plan) - ends


def read(document):
    state, fixed_chance, faults = position.read(document)
    assert not faults
    return state, fixed_chance


def deal(seed, **options):
    opening = GAME.start(1, options, seed)
    return opening.fixed_chance.advance(opening.state), opening.fixed_chance


def random_position(seed, effects=None):
    """`effects`, if given, has the effect of each card in the game."""
    rng = Random(seed)
    options, cards = _random_options(rng, effects)
    big_hand = rng.random() < 0.2
    turns = rng.choice([1, 2] if big_hand else [2, 3, 3])
    cap, airlock, limit = options["room_cap"], options["airlock_cap"], options["escape_limit"]
    closed = rng.sample(options["exits"], max(0, options["doors"] - rng.choice([1, 2, 2, 3])))
    document = {
        "rules": options,
        "turn": options["turn_limit"] - turns + 1,
        "room": rng.choice(ROOMS),
        "mammoths": [rng.choice([0, 1, 1, 2, 2, cap, cap]) for _ in ROOMS],
        "dangers": [rng.choice([0, airlock, rng.randint(0, airlock)]) for _ in ROOMS],
        "badges": rng.sample(ROOMS, rng.randint(0, 4)),
        "closed": closed + [room for room in ROOMS if room not in options["exits"] and rng.random() < 0.3],
        "escaped": max(0, limit - rng.randint(1, 5)),
        "hand": rng.choices(cards, k=rng.randint(4, 6) if big_hand else rng.choice([0, 1, 2, 3, 3, 3])),
        **{
            pile: rng.choices(cards, k=rng.randint(0, most)) for pile, most in (("draw", 4), ("discard", 2), ("lab", 3))
        },
    }
    return document | _random_chance(rng, document, turns)


def _random_options(rng, effects):
    exits = rng.sample(ROOMS, rng.choice([2, 4, 5, 6, 6, 6]))
    options = {
        "exits": exits,
        "doors": rng.randint(1, len(exits)),
        "room_cap": rng.choice([3, 3, 4]),
        "airlock_cap": rng.choice([1, 2]),
        "escape_limit": rng.choice([2, 9, 99]),
        "turn_limit": rng.choice([3, 17, 18]),
    }
    if rng.random() < 0.4:
        density = rng.choice([0.15, 0.35, 0.6])
        options["map"] = {"touching": [[a, b] for a in ROOMS for b in ROOMS if a < b and rng.random() < density]}
    if effects is None:
        if rng.random() < 0.6:
            return options, DEFAULT_CARDS
        effects = ["catch", *rng.choices(SIMPLE_EFFECTS, k=5)]
    cards = {
        f"card-{letter}": {"effect": effect, "starter": 1, "power": _power(rng, effect)}
        for letter, effect in zip(ascii_lowercase, effects, strict=False)
    }
    return options | {"cards": {"cards": cards}}, list(cards)


def random_owner_position(seed, effects=(*SIMPLE_EFFECTS, "catch", DRAW, DRAW), leaving=0.25):
    """A random position whose cards have up to three effects each, and may draw or leave the game."""
    rng, document = Random(f"owner {seed}"), random_position(seed, ["catch"] * 5)
    for card in list(document["rules"]["cards"]["cards"].values())[1:]:
        chosen = rng.choices(effects, k=rng.choice([1, 2, 2, 3]))
        while chosen.count("research") > 1 or chosen.count("snipe") + chosen.count("run") > 2:
            chosen.pop()
        del card["power"]
        card |= {"effect": [f"{each} {min(_power(rng, each), 2)}" for each in chosen], "leaves": rng.random() < leaving}
    return document | {"hand": document["hand"][:3]}


def _power(rng, effect):
    return rng.choice([1, 1, 2, 3, 5]) if EFFECTS[effect].takes_power else 1


def _random_chance(rng, document, turns):
    if rng.random() < 0.5:
        return {"seed": rng.randrange(10**6)}
    cards = [card for pile in ("hand", "draw", "discard", "lab") for card in document[pile]]
    lengths = [rng.choice([len(cards), len(cards), rng.randint(0, len(cards))]) for _ in range(turns)]
    return {
        "dice": [rng.choices(ROOMS, k=rng.choice([0, 3, 4, 5, 7, 7, 7, 7])) for _ in range(turns)],
        "shuffles": [rng.sample(cards, length) for length in lengths],
    }


def view_of(**table):
    return GAME.view(GAME.read({"room": 1, **table}).state, 1)


def random_view(seed):
    rng = Random(seed)
    cards = {
        name: {"effect": name, "power": rng.randint(1, 3) if effect.takes_power else 1, "starter": 1}
        for name, effect in EFFECTS.items()
        if name in SIMPLE_EFFECTS
    }
    options = {
        "cards": {"cards": cards},
        "map": {"touching": rng.sample(list(combinations(ROOMS, 2)), rng.randint(0, 8))},
        "exits": rng.sample(ROOMS, rng.randint(4, 6)),
        "doors": rng.randint(3, 4),
        "room_cap": rng.randint(3, 4),
        "airlock_cap": rng.randint(1, 2),
    }
    return view_of(
        rules=options,
        room=rng.choice(ROOMS),
        mammoths=[rng.randint(0, options["room_cap"]) for _ in ROOMS],
        dangers=[rng.randint(0, options["airlock_cap"]) for _ in ROOMS],
        badges=rng.sample(ROOMS, rng.randint(0, 3)),
        closed=rng.sample(ROOMS, 2),
        **{pile: rng.choices(list(cards), k=rng.randint(0, 3)) for pile in ("hand", "draw", "discard", "lab")},
    )
