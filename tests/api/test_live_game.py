from fractions import Fraction

import numpy as np
import pytest

import tutor
from tests.support.games import begun
from tests.support.positions import FILES, WIN_IN_ONE
from tutor.core import progress_bar
from tutor.core.translation import translator_for


def test_an_illegal_move_names_its_rule_and_source_and_changes_nothing():
    game = tutor.load(WIN_IN_ONE | {"badges": []})
    before = game.position()
    with pytest.raises(tutor.IllegalMove, match=r"Room 1 has no badge.*Rule sheet: To walk") as refusal:
        game.play("walk 2")
    assert refusal.value.rule == "mammoth.walk-badge"
    game.lang = "fr"
    with pytest.raises(tutor.IllegalMove, match="Règle maison"):
        game.play("filet")
    with pytest.raises(tutor.IllegalMove, match="la carte Fléchette"):
        game.play("dart")
    assert game.position() == before


@pytest.mark.parametrize(
    ("move", "error"),
    [
        ("wlak 2", tutor.UnreadableMove),
        ("", tutor.UnreadableMove),
        ("sprint", tutor.AmbiguousMove),
        ("roll 3", tutor.IllegalMove),
        (3, tutor.TutorError),
        (None, tutor.TutorError),
    ],
)
def test_kinds_of_refusal(move, error):
    with pytest.raises(error):
        tutor.load(WIN_IN_ONE).play(move)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: tutor.play("mamoth"), "nearest is “mammoth”"),
        (lambda: tutor.play("mammoth", dors=6), "“dors”. The nearest is “doors”"),
        (lambda: tutor.play("mammoth", sede=6), "“sede”. The nearest is “seed”"),
        (lambda: tutor.play("mammoth", doors=7), "doors: 7 is too big"),
        (lambda: tutor.play("mammoth", doors=True), "doors: Expected a whole number"),
        (lambda: tutor.play("mammoth", exits=[1, 2]), "number of exits is only 2"),
        (lambda: tutor.play("mammoth", seed="x"), "seed: Expected a whole number"),
        (lambda: tutor.play("mammoth", players=["human", "easy"]), "number of players is 2"),
        (lambda: tutor.play("mammoth", players=["stong"]), "nearest is “strong”"),
        (lambda: tutor.play("mammoth", cards="nowhere.toml"), "nowhere.toml: There is no such file"),
        (lambda: tutor.load(WIN_IN_ONE, lnag="fr"), "nearest is “lang”"),
        (lambda: tutor.match("mammoth", ["easy"], game=3), "do not fit “match”"),
        (lambda: tutor.match("mammoth", [lambda position: "end"]), r"bot\(position, legal_moves\)"),
        (lambda: tutor.load(FILES / "pack-v1.json"), "puzzle pack"),
        (lambda: tutor.load(7), "Expected the path"),
        (lambda: tutor.load(WIN_IN_ONE).hint(levl=1), "nearest is “level”"),
        (lambda: tutor.load(WIN_IN_ONE).hint(4), "1, 2 or 3"),
        (lambda: tutor.load(WIN_IN_ONE).solve(float("nan")), "number of seconds"),
        (lambda: tutor.load(WIN_IN_ONE).undo(), "no move to undo"),
        (lambda: tutor.load(WIN_IN_ONE).redo(), "no move to redo"),
        (lambda: tutor.load(WIN_IN_ONE).model(turns=3), "not known that far"),
        (lambda: tutor.match("mammoth", ["human"]), "between bots"),
        (lambda: tutor.match("mammoth", [lambda view, moves: "walk 9"]), "no room “9”"),
    ],
)
def test_bad_calls_are_refused_with_their_cause(call, message):
    with pytest.raises(tutor.TutorError, match=message):
        call()


def test_a_new_move_drops_what_was_undone():
    game = tutor.load(WIN_IN_ONE)
    game.play("walk 2")
    game.undo()
    game.play("walk 6")
    with pytest.raises(tutor.TutorError):
        game.redo()


def test_a_plan_wins_and_marks_the_game_as_helped():
    game = tutor.load(FILES / "mammoth-position-v1.toml")
    game.hint()
    assert not game.helped
    answer = game.solve()
    assert (answer.status, answer.engine, game.helped) == ("optimal", "cp-sat", True)
    for move in answer.plan:
        game.play(move)
    assert (game.over, game.winner, game.position()["turn"]) == (True, 1, 2 + answer.turns)
    assert (game.solve().status, game.solve().turns) == ("optimal", 0)


def test_a_position_without_dice_can_be_played_on_but_not_solved_beyond_them():
    game = tutor.load(WIN_IN_ONE | {"hand": ["dart"], "escaped": 0})
    assert (game.solve().status, game.solve().stopped) == ("unknown", "dice")
    game.play("end")
    assert game.position()["turn"] == 7


def test_a_bot_plays_a_whole_game():
    assert tutor.play("mammoth", players=["strong"], seed=1).over


def test_a_match_gives_a_users_bot_the_position_and_repeats_with_its_seed():
    def idle(position, moves):
        assert tutor.load(position).legal_moves() == moves
        return "end"

    assert tutor.match("mammoth", [idle], games=3, seed=1).undecided == 3
    first, second = (tutor.match("mammoth", ["easy"], games=10, seed=1) for _ in range(2))
    assert first == second
    assert first.wins[0] > 5


ODD_VALUES = [
    *(np.array([1, 2]), np.array([]), 10**400, -(10**400), 10**5000, Fraction(10**400), float("nan"), 1j),
    *(range(10**20), b"\xff", "\0", "9" * 5000, [[]], {1: 2}, {3}, object(), iter([1])),
]
ARGUMENTS = {
    "mammoth": "play:move what_if:move hint:level review:seat solve:seconds copy:seed save:path model:turns",
    "manor": "play:move reach:pawn reach:steps solve:targets solve:defender_roll solve:next_roll solve:first_turn"
    " solve:second_defender_roll solve:third_roll solve:goal",
    "chests": "play:move random_table:seed save_plan:path",
}


@pytest.mark.parametrize(("name", "call"), [(name, call) for name in ARGUMENTS for call in ARGUMENTS[name].split()])
def test_an_odd_argument_is_refused_and_changes_nothing(name, call):
    game = tutor.load(WIN_IN_ONE) if name == "mammoth" else begun(name)
    method, keyword = call.split(":")
    others = {"reach": {"pawn": "cat", "steps": 1}, "solve": {"seconds": 0}}.get(method, {})
    before, accepted = game.position(), []
    for number, value in enumerate(ODD_VALUES):
        try:
            getattr(game, method)(**others | {keyword: value})
            accepted.append(number)
        except tutor.TutorError as error:
            assert error.text
    assert game.position() == before
    assert len(accepted) <= 4, accepted  # such as an endless time, or an empty list


def test_numbers_of_other_types_work():
    game = tutor.load(WIN_IN_ONE)
    assert game.hint(np.int64(3)).move == game.hint("3").move == game.hint(3.0).move == game.hint().move
    assert game.review(np.int64(1)).seat == 1
    assert game.copy(np.int64(1)).position() == game.position()
    assert game.solve(10**400).status == game.solve(np.float32(60)).status == "optimal"


@pytest.mark.parametrize(("call", "label"), [("solve", "searching"), ("review", "thinking")])
def test_only_a_long_call_shows_progress(call, label, monkeypatch, capsys):
    game = tutor.load(WIN_IN_ONE, lang="fr")
    for quiet_seconds in 1e9, 0:
        monkeypatch.setattr(progress_bar, "QUIET_SECONDS", quiet_seconds)
        getattr(game, call)()
        printed = capsys.readouterr()
        assert not printed.out
        assert printed.err == "" if quiet_seconds else translator_for("fr")(label) in printed.err


@pytest.mark.parametrize("call", ["solve", "review"])
def test_an_interrupt_leaves_the_game_as_it_was(call, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    game = tutor.play("mammoth", seed=7)
    game.play("end")
    before = game.position(), game.history()
    monkeypatch.setattr("tqdm.tqdm.update", interrupt)
    with pytest.raises(KeyboardInterrupt):
        getattr(game, call)()
    assert (game.position(), game.history(), game.helped) == (*before, False)
