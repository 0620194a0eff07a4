"""Whatever is read gives a refusal in both languages, or a game that can be drawn, described and played."""

import copy
import json
from contextlib import contextmanager
from functools import cache
from random import Random
from xml.etree import ElementTree

import pytest
from hypothesis import strategies as st

import tutor
from solvers.chests.rules.warbands import load_warband
from solvers.core.files import decode, parse_document, read_document
from solvers.core.schema import validate
from tests.support.fuzzing import fuzz
from tests.support.games import MODES, begun, games_with
from tests.support.positions import AT_THE_CHEST, FILES, THROUGH_A_PASSAGE
from tutor.core import codes, registry, saves
from tutor.core.translation import LANGUAGES, translator_for
from tutor.learn.classroom import marking
from tutor.learn.classroom.results_file import AttemptRecorder
from tutor.learn.puzzles.pack import Pack, read_pack, shipped

ODD = [None, True, "", "oui", -1, 0, 1, 2, 3, 4, 7, 99, 2.5, 1e308, float("nan"), 10**30, "\ud800", "²", [], {}, [[]]]
VALUES = st.sampled_from(ODD) | st.text(max_size=6)
RANDOMS = st.randoms(use_true_random=True)
EDITS = """mammoths 3 2; dangers 1 1; badge 4; door 2; room 3; turn 7; escaped 9; card net lab hand; pick 2 1; end
left 2 1 3; passes 1; players 4; seat 2; score 1 6; first 1 7; value 2 0; owner 1 2; 1a place 4 10; 1a wounds 9; 2a ap 0
1a activated; scenery 7 5 90; remove 1; paint c4 door; wall a1|a2; width 2; height 3; name cat Félix; clear; put cat f9
remove cat; seated maid; mine cat; portrait chef; below cat; me 2; detective 3; characters 2 0; cards 2 1; hand joker 2
discard joker 1; owner 2; shuffle; card; dice 3 3; roll 4; draw net; roll 4A 2S; table 1 token 1,5 2; 1a charge 2b"""


@contextmanager
def refusals_in_words():
    try:
        yield
    except tutor.TutorError as error:
        error.text = None
        assert all(translator_for(lang).refusal(error).encode() for lang in LANGUAGES)


def show(game):
    for game.lang in LANGUAGES:
        session, renderer = game._session, game._spec.renderer
        assert ElementTree.fromstring(game._repr_svg_()) is not None
        assert repr(game)
        assert renderer.render(session.view, renderer.no_selection, session.translator, can_move=not game.over).prompt


def typed(game, rng):
    return rng.choice(game.legal_moves() or EDITS.replace("\n", ";").split(";"))


@cache
def samples(name):
    """Positions and saves from random play, and the stored files."""
    rng, found = Random(1), []
    for game in [begun(name), *[tutor.load(AT_THE_CHEST)] * (name == "chests")]:
        for step in range(12):
            with refusals_in_words():
                game.play(typed(game, rng))
            if step % 3 == 2:
                found.append(game.position() | {"game": name})
        found.append(saves.to_document(game._session))
    stored = [read_document(path) for path in sorted(FILES.glob(f"{name}-*")) if path.suffix != ".csv"]
    options = {"cards": "cards", "touching": "map", "rows": "board"}
    rules = {
        option: table for table in stored for key, option in options.items() if key in table and "game" not in table
    }
    found += [table for table in stored if "game" in table]
    return [*found, *[found[4] | {"rules": rules, "log": []}] * bool(rules)]


def slots(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from slots(value[key])


def mutated(document, others, rng, odd):
    """With a value dropped, made odd, moved a little, or taken from another document."""
    document = copy.deepcopy(document)
    for _ in range(rng.choice([1, 1, 2])):
        holder, key = rng.choice(list(slots(document)))
        other = rng.choice(others)
        source, name = rng.choice(list(slots(other)))
        match rng.randrange(5):
            case 0:
                del holder[key]
            case 1:
                holder[key] = copy.deepcopy(odd)
            case 2:
                name = rng.choice(list(other))
                document[name] = copy.deepcopy(other[name])
            case _ if isinstance(holder[key], int | float):
                holder[key] += rng.choice([-2, -1, 1, 2])
            case _:
                holder[key] = copy.deepcopy(source[name])
    return document


@pytest.mark.parametrize("name", [*registry.GAMES, *MODES])
@fuzz(30, rng=RANDOMS, odd=VALUES)
def test_positions_and_saves(name, rng, odd):
    game = None
    with refusals_in_words():
        game = tutor.load(mutated(rng.choice(samples(name)), samples(name), rng, odd))
    if game:
        show(game)
        assert tutor.load(json.loads(saves.to_json(game._session))).position() == game.position()
        if moves := game.legal_moves():
            game.play(rng.choice(moves))


@pytest.mark.parametrize("name", [*registry.GAMES, *MODES])
@fuzz(4, rng=RANDOMS, odd=st.text(max_size=4))
def test_typed_moves(name, rng, odd):
    game = begun(name)
    for _ in range(12):
        move = typed(game, rng)
        for _ in range(4):
            words = move.split()
            words[rng.randrange(len(words))] = rng.choice([odd, rng.choice(EDITS.split()), str(rng.choice(ODD))])
            with refusals_in_words():
                game.play(" ".join(words))
        with refusals_in_words():
            game.play(move)
    show(game)
    assert tutor.load(json.loads(saves.to_json(game._session))).position() == game.position()


@pytest.mark.parametrize("name", games_with("puzzles"))
@fuzz(30, rng=RANDOMS, odd=VALUES)
def test_packs(name, rng, odd):
    puzzles = [puzzle.model_dump() for puzzle in shipped().values() if puzzle.game == name and puzzle.grade < 3]
    with refusals_in_words():
        pack = validate(Pack, read_document({"puzzles": [mutated(rng.choice(puzzles), puzzles, rng, odd)]}))
        for translator in map(translator_for, LANGUAGES):
            task = AttemptRecorder(pack, translator).tasks[0](translator)
            assert task.text(translator)
            assert (task.renderer or registry.spec_of(name).renderer).picture(task.session.view, translator)


@fuzz(40, rng=RANDOMS, odd=VALUES)
def test_results(tmp_path_factory, rng, odd):
    pack, results = read_pack(FILES / "pack-v1.json"), read_document(FILES / "results-v1.json")
    path = tmp_path_factory.getbasetemp() / "results.json"
    path.write_text(json.dumps(mutated(results, [results], rng, odd)))
    with refusals_in_words():
        assert marking.spreadsheet(
            pack, [marking.mark_file(pack, path, translator_for("fr"))], translator_for("fr")
        ).encode()


def spliced(raw, rng, piece):
    start = rng.randrange(len(raw))
    return raw[:start] + piece + raw[start + rng.randrange(3) :]


PIECES = st.binary(max_size=3) | st.text("\"'[]{}=.,;#\n\r\t\\ é«»‘’\u202f\ufeff0", max_size=3).map(str.encode)


@fuzz(300, rng=RANDOMS, piece=PIECES)
def test_the_bytes_of_any_file(rng, piece):
    raw = spliced(rng.choice(sorted(FILES.iterdir())).read_bytes(), rng, piece)
    with refusals_in_words():
        assert isinstance(parse_document(decode(raw)), dict)


@fuzz(200, rng=RANDOMS, piece=PIECES)
def test_the_bytes_of_a_spreadsheet(tmp_path_factory, rng, piece):
    path = tmp_path_factory.getbasetemp() / "band.csv"
    path.write_bytes(spliced((FILES / "chests-warband-v1.csv").read_bytes(), rng, piece))
    with refusals_in_words():
        assert load_warband(path)["profiles"]


@fuzz(40, rng=RANDOMS, odd=VALUES)
def test_what_a_code_holds(rng, odd):
    code = codes.code_of(mutated(THROUGH_A_PASSAGE, samples("manor"), rng, odd))
    with refusals_in_words():
        show(tutor.load(code))
