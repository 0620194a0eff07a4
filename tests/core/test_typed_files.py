"""What people type means what they meant, or is refused with its name and place."""

import itertools
import json

import numpy as np
import pytest

import tutor
from solvers.core.errors import TutorError
from solvers.core.files import parse_document, read_document
from tests.support.home import Home
from tests.support.positions import AT_THE_CHEST, FILES, ONE_PIECE, THROUGH_A_PASSAGE, WIN_IN_ONE
from tutor.cli import main
from tutor.core import new_game
from tutor.learn.classroom import marking

PLAN = read_document(FILES / "manor-board-v1.toml")
NAMED = {
    "game": "manor",
    "board": PLAN | {"names": {"cat": "Félix", "maid": "Mme Rose"}},
    "roll": [1, 2],
    "mine": ["FELIX"],
    "pawns": {"Félix": "a3", "mme  rose": "c1", "chef": "h2"},
}
NO_WALLS = {key: value for key, value in NAMED["board"].items() if key != "walls"}
PACK = json.loads((FILES / "pack-v1.json").read_text())
JSON_WITH_COMMAS = '{"a": 8,25, "b": {"x": -6,5, "y": 7,0}, "c": [1,2]}'
CSV = (FILES / "chests-warband-v1.csv").read_text(encoding="utf-8")


def _cards(name, **more):
    cards = {card: {"effect": "catch", "starter": 1} for card in WIN_IN_ONE["hand"]}
    return {"cards": {"cards": cards | {"net": cards["net"] | {"name": name}} | more}}


def real_table(name, **start):
    return tutor.load({"version": 1, "game": name, "players": ["human"], "seed": 0, "log": [], **start})


def test_a_position_typed_in_french_needs_no_quotes_around_its_keys(tmp_path):
    (tmp_path / "p.toml").write_text(
        """game = ‘Manoir’     # l'exemple = "é
        roll = ["3", " 3,0 "]
        swapped = VRAI
        hand = "Cheminée + escalier"
        mine = "fiancé"
        rules = { exact_door = " Oui ", draw with match = False }
        [pawns]
        Fiancé = "F9"
        femme de chambre = "d5"
        """,
        encoding="cp1252",
    )
    clean = {
        "game": "manor",
        "roll": [3, 3],
        "swapped": True,
        "hand": ["stairs+fireplace"],
        "mine": ["boyfriend"],
        "rules": {"exact_door": True},
        "pawns": {"boyfriend": "f9", "maid": "d5"},
    }
    assert tutor.load(tmp_path / "p.toml").position() == tutor.load(clean).position()


def test_mending_leaves_strings_and_numbers_alone():
    text = "[cards.fléchette]\ncoût = 1.5e1\nnotes = \"été = oui [é]\"\nname = 'a b.c'\nhero = true"
    card = {"cout": 15, "notes": "été = oui [é]", "name": "a b.c", "hero": True}
    assert parse_document(text) == {"cards": {"flechette": card}}


@pytest.mark.parametrize(
    ("position", "typed", "clean"),
    [
        (WIN_IN_ONE, {"hand": "Filet", "lab": "gaz"}, {"hand": ["net"], "lab": ["gas"]}),
        (WIN_IN_ONE, {"mammoths": np.arange(6) % 3, "room": np.int8(2)}, {"mammoths": [0, 1, 2] * 2, "room": 2}),
        (WIN_IN_ONE, {"hand": iter([b"net", np.str_("gas")])}, {"hand": ["net", "gas"]}),
        (THROUGH_A_PASSAGE, {"hand": ["lustre et statue"]}, {"hand": ["statue+chandelier"]}),
        (THROUGH_A_PASSAGE, {"rules": {"face_down": "faux"}}, {}),
        (THROUGH_A_PASSAGE, {"below": ["femme_de-chambre"]}, {"below": ["maid"]}),
        (THROUGH_A_PASSAGE, {"turn": None, "rules": {"board": None}, "owners": {"seer": None}}, {}),
        (THROUGH_A_PASSAGE, {"pawns": THROUGH_A_PASSAGE["pawns"] | {"seer": None, "chat": None}}, {}),
        (NAMED, {"rules": {"board": None}, "board": NAMED["board"] | {"walls": None}}, {"board": NO_WALLS}),
        (WIN_IN_ONE, {"rules": _cards({"Français": "Rets", "en": None}, gone=None)}, {"rules": _cards({"fr": "Rets"})}),
        (AT_THE_CHEST, {"activated": "2 a", "rules": {"warbands": [None]}}, {"activated": ["2a"]}),
        (AT_THE_CHEST, {"must_act": " Vrai", "activated": "2A"}, {"must_act": True, "activated": ["2a"]}),
        (AT_THE_CHEST, {"rules": {"warbands": "Rats 125"}}, {"rules": {"warbands": ["rats-125"]}}),
        (
            ONE_PIECE,
            {"scenery": [{"seat": "3", "x": "18,0", "y": 6, "angle": "−30"}]},
            {"scenery": [{"seat": 3, "x": 18, "y": 6, "angle": -30}]},
        ),
    ],
)
def test_it_reads_and_saves_like_the_clean_position(position, typed, clean, tmp_path):
    tutor.load(position | typed).save(tmp_path / "game.json")
    assert tutor.load(tmp_path / "game.json").position() == tutor.load(position | clean).position()


@pytest.mark.parametrize("text", ["a = 8,25\nb = { x = -6,5, y = 7,0 }\nc = [1,2] # = 1,2", JSON_WITH_COMMAS])
def test_a_decimal_comma_needs_no_quotes_outside_a_list(text):
    assert parse_document(text) == {"a": "8,25", "b": {"x": "-6,5", "y": "7,0"}, "c": [1, 2]}


def test_keywords_are_as_forgiving_as_keys():
    cards = FILES / "mammoth-cards-v1.toml"
    game = tutor.play("mammoth", seed=1, Cards=cards, doors=None, map=None)
    assert game.position() == tutor.play("mammoth", seed=1, cards=cards).position()
    with pytest.raises(TutorError, match=r"“dors”. The nearest is “doors”"):
        tutor.play("mammoth", dors=None)
    game = tutor.load(WIN_IN_ONE)
    assert (game.hint("1").text, game.solve("30,5").status) == (game.hint(1).text, "optimal")


@pytest.mark.parametrize(
    ("position", "typed", "form"),
    [
        (THROUGH_A_PASSAGE, "Piège", "piege joker"),
        (THROUGH_A_PASSAGE, "femme de chambre 6", "femme de chambre 4 f9"),
        (AT_THE_CHEST, "crocheter 2", "1a pick N"),
        (AT_THE_CHEST, "1 b pick", "1b pick N"),
    ],
)
def test_a_move_with_a_part_missing_gets_its_form(position, typed, form):
    with pytest.raises(tutor.UnreadableMove, match=f"Write it as “{form}”"):
        tutor.load(position).play(typed)


def test_a_number_of_players_may_stand_in_quotes():
    assert [tutor.play("manor", players=count).position()["players"] for count in (" 3", np.int64(4))] == [3, 4]


@pytest.mark.parametrize(
    ("position", "message"),
    [
        (WIN_IN_ONE | {"closed": 2}, "closed: Expected a list"),
        (WIN_IN_ONE | {"shuffles": ["net", "dart"]}, r"shuffles\[1\]: Expected a list"),
        (WIN_IN_ONE | {"bagdes": None}, "“bagdes”. The nearest is “badges”"),
        (WIN_IN_ONE | {"rules": {"dors": None}}, "rules: .*“dors”. The nearest is “doors”"),
        (THROUGH_A_PASSAGE | {"pawns": {"cta": None}}, "pawns: Unknown pawn “cta”"),
        (THROUGH_A_PASSAGE | {"owners": {"cta": None}}, "owners: Unknown pawn “cta”"),
        (NAMED | {"board": PLAN | {"names": {"cta": None}}}, "names: Unknown pawn “cta”"),
        (AT_THE_CHEST | {"tokens": [{"seat": 1, "x": None, "y": 1}]}, r"tokens\[1\].x: This key is needed"),
        (AT_THE_CHEST | {"rules": {"warbands": [{"profils": [{"degat": None}]}]}}, "The nearest is “degats”"),
        (WIN_IN_ONE | {3: 1}, "Unknown key or option “3”"),
        (WIN_IN_ONE | {"room": object()}, "room: Expected a whole number"),
        (WIN_IN_ONE | {"rules": {"doors": [16**5000]}}, r"rules.doors\[1\]: “…” cannot be used"),
        (WIN_IN_ONE | {"version": " 3", "clock": 1}, "newer"),
        (WIN_IN_ONE | {"rules": {"cards": {"cards": dict.fromkeys(range(17), 1)}}}, "cards: Too many entries"),
        (THROUGH_A_PASSAGE | {"next_roll": itertools.count()}, "more values than the limit"),
        (THROUGH_A_PASSAGE | {"swapped": "peut-être"}, "swapped: Expected true or false"),
        (THROUGH_A_PASSAGE | {"pawns": {"chat": "c1"}}, "pawns.chat: "),
        (NAMED | {"mine": ["Félis"]}, r"mine\[1\]: Unknown pawn “Félis”. The nearest is “felix”"),
        (NAMED | {"pawns": {"mme ros": "a1"}}, "The nearest is “mme rose”"),
        (NAMED | {"pawns": {"Félix": "d4"}}, "pawns.felix: .*Félix"),
        (NAMED | {"pawns": {"Félix": "z9"}}, "pawns.felix: .*z9"),
        (NAMED | {"pawns": {"Félix": "a1", "maid": "a1"}}, "Félix.*Mme Rose|Mme Rose.*Félix"),
        (NAMED | {"pawns": {"Félix": "a1", "cat": "a2"}}, "“Félix” is given twice"),
    ],
)
def test_a_refusal_names_the_place_and_the_users_own_words(position, message):
    with pytest.raises(tutor.TutorError, match=message):
        tutor.load(position)


@pytest.mark.parametrize(("typed", "meant"), [("frnech", "french"), ("frr", "fr"), ("eng", "en")])
def test_a_misspelt_language_of_a_card_is_named(typed, meant):
    with pytest.raises(TutorError, match=f"net.name: .*“{typed}”. The nearest is “{meant}”"):
        tutor.play("mammoth", **_cards({typed: "Rets"}))


def test_a_card_may_be_named_in_another_language():
    assert "Netz" in str(tutor.play("mammoth", **_cards({"deutsch": "Netz", "es": "Red"})).position())


@pytest.mark.parametrize("names", [{"frnech": "Rets"}, {"fr-ca": "Rets", "fr": "Nasse"}])
def test_a_stored_game_opens_with_whatever_names_its_cards_had(names):
    save = {"version": 1, "game": "mammoth", "players": ["human"], "seed": 1, "rules": _cards(names), "log": []}
    assert tutor.load(save).position()["rules"]["cards"]["cards"]["net"]["name"] == names


def test_a_misspelt_key_for_the_game_is_named():
    with pytest.raises(TutorError) as refusal:
        new_game.game_in({"turn": 1, "jeu": "Manoir"})
    assert refusal.value.facts == {"kind": "key", "name": "jeu", "nearest": "game"}


def test_the_users_own_names_count_in_every_call():
    game = tutor.load(NAMED | {"hand": "joker"})
    assert game.reach("felix", 1) == game.reach("cat", 1) != {}
    assert game.solve(targets="Mme Rose").plan == game.solve(targets=["maid"]).plan == ["maid 2 e1", "trap joker"]
    for call in (
        lambda: game.reach("Felis", 1),
        lambda: game.solve(targets=["Felis"]),
        lambda: game.play("Felis 1 a4"),
    ):
        with pytest.raises(tutor.TutorError, match="The nearest is “felix”"):
            call()


@pytest.mark.parametrize(
    ("typed", "normalized"),
    [
        *((f"1a walk {point}", "1a walk 5 6") for point in ("5,6", "(5,6)", "(5, 6)", "[5;6]", "5, 6")),
        *((f"1a walk {point}", "1a walk 5.5 6.5") for point in ("5.5,6.5", "(5,5 ; 6,5)", "5,5, 6,5", "(5,5) (6,5)")),
        ("scenery (6,7) 15°", "scenery 6 7 15"),
        ("scenery 6,7 15", "scenery 6.7 15 0"),
        ("décor 6,7,15", "scenery 6 7 15"),
        ("décor 6 7 −15", "scenery 6 7 -15"),
        ("chests 6,5,7", "chests 6 5 7"),
        ("1 A attaquer 2 a", "1a attack 2a"),
    ],
)
def test_commas_in_a_move(typed, normalized):
    session = tutor.load(AT_THE_CHEST)._session
    assert session.game.normalize_move(session.state, typed) == normalized


@pytest.mark.parametrize("typed", ["1a walk 5,5,6", "scenery 6,5,7,5"])
def test_commas_that_could_mean_two_things_are_refused(typed):
    with pytest.raises(tutor.IllegalMove, match="Write it as"):
        tutor.load(AT_THE_CHEST).play(typed)


def test_a_card_named_like_a_move_takes_over_no_move():
    cards = {"cards": {"net": {"effect": "catch", "starter": 3, "name": {"en": "roll 4", "fr": "walk 2"}}}}
    game = tutor.load(WIN_IN_ONE | {"hand": "net", "escaped": 0, "dice": [[4, 4, 4, 4]], "rules": {"cards": cards}})
    game.play("walk 2")
    game.play("end")
    assert (game.position()["room"], game.position()["mammoths"][3]) == (2, 3)


@pytest.mark.parametrize(
    ("mode", "typed", "clean"),
    [
        ("mammoth/setup", " Mammoths 3  2", "mammoths 3 2"),
        ("mammoth/setup", "CARD Filet Lab Hand", "card net lab hand"),
        ("chests/keeper", "Pick 2 1", "pick 2 1"),
        ("chests/keeper", "SCORE 2 1", "score 2 1"),
        ("chests/setup", "1A Placer (4,5 ; 10)", "1a place 4.5 10"),
        ("chests/setup", "Décor 7,5 5 90", "scenery 7.5 5 90"),
        ("manor/paint", "Paint F9 Cheminée", "paint f9 fireplace"),
        ("manor/paint", "wall F9 | f10", "wall f9|f10"),
        ("manor/set-up", "hand Cheminée + escalier 1", "hand stairs+fireplace 1"),
    ],
)
def test_an_edit_at_a_real_table_is_as_forgiving(mode, typed, clean):
    game, same = real_table(mode), real_table(mode)
    before = game.position()
    game.play(typed)
    same.play(clean)
    assert before != game.position() == same.position()


@pytest.mark.parametrize(
    ("mode", "typed", "nearest"),
    [
        ("mammoth/setup", "bagde 1", "badge"),
        ("chests/keeper", "pik 1 1", "pick"),
        ("chests/setup", "1a wonds 1", "wounds"),
    ],
)
def test_a_misspelt_edit_gets_the_nearest(mode, typed, nearest):
    with pytest.raises(tutor.TutorError, match=f"nearest word is “{nearest}”"):
        real_table(mode).play(typed)


@pytest.mark.parametrize("text", ["Points = 125\n" + CSV, CSV + "\u202f,\x0b,\n"], ids=["title", "blank"])
def test_a_spreadsheet_with_odd_rows(text, tmp_path):
    def rules(text):
        (tmp_path / "band.csv").write_text(text, encoding="utf-8")
        return tutor.play("chests", warbands=tmp_path / "band.csv").position()["rules"]

    assert rules(text) == rules(CSV)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"goal": {"kind": "wni", "turns": 1}}, "goal: kind: Unknown name “wni”. The nearest is “win”"),
        ({"position": WIN_IN_ONE | {"mammoths": [5] * 6}}, "position: mammoths[1]: Room 1 has 5"),
        ({"game": "manor", "goal": {"kind": "trap"}, "position": {"roll": [7, 1]}}, "position: roll[1]: 7 is too big"),
        ({"position": WIN_IN_ONE | {"game": "mamoth"}}, "position: game: Unknown game “mamoth”"),
        ({"game": "chests", "goal": {"kind": "win-race"}, "position": {"players": 5}}, "position: players: 5 is too"),
        ({"id": PACK["puzzles"][0]["id"]}, "id: “mammoth-7f85247f” is given twice"),
    ],
)
def test_a_faulty_puzzle_is_refused_when_its_pack_is_opened(change, message):
    home = Home()
    home.open_file("week.json", json.dumps({"puzzles": [PACK["puzzles"][0], PACK["puzzles"][1] | change]}).encode())
    assert home.errors[0].startswith(f"week.json: puzzles[2]: {message}")


def test_marking_gives_up_on_moves_that_take_too_long(monkeypatch, capsys):
    monkeypatch.setattr(marking, "MARK_SECONDS", 0)
    assert main(["results", str(FILES / "pack-v1.json"), str(FILES / "results-v1.json")]) == 2
    assert "mammoth-7f85247f: These moves take longer" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("#" * 1_000_001, "over the limit of 1,000,000 bytes"),
        ("a = [" + "1," * 200_001 + "]", "more values than the limit"),
        ('{"a":' * 13 + "1" + "}" * 13, "nested deeper"),
        ("a = {" + "a." * 190_000 + "a = 1}", "nested deeper"),
        ("a" + " " * 900_000 + "b", "neither JSON"),
        ("game = 'a" + "\u0301\u0316" * 200_000 + "'", "Unknown game"),
        ('a = "' + '\\"' * 400_000, "not valid TOML"),
    ],
    ids=["size", "values", "nesting", "dotted key", "spaces", "accents", "quotes"],
)
def test_an_upload_at_or_past_a_limit_is_refused(text, message):
    """The last four would take a parser that is quadratic some minutes."""
    home = Home()
    home.open_file("big.toml", text.encode())
    assert message in home.errors[0]
