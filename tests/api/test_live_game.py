import pytest

import tutor
from tests.support.positions import FILES, WIN_IN_ONE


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
