"""What every game must do, tried on random play."""

import json
from random import Random
from xml.etree import ElementTree

import pytest
from tutor.core.presenter import Event

import tutor
from tutor.core import drawing
from tutor.core.registry import GAMES, presenter_of
from tutor.core.translation import LANGUAGES, translator_for

MOST_MOVES = 70


def decisions(name, seed):
    """A game between people who play at random, at each of their decisions and at its end."""
    rng = Random(seed)
    game = tutor.play(name, players=["human"] * rng.choice(presenter_of(name).game.seat_counts), seed=seed)
    yield game
    for _ in range(MOST_MOVES):
        if not game.over:
            game.play(rng.choice(game.legal_moves()))
            yield game


@pytest.fixture(params=[(name, seed) for name in GAMES for seed in range(4)], ids=str)
def played(request):
    return decisions(*request.param)


def test_a_position_gives_the_same_view_and_moves(played):
    for game in played:
        copy = tutor.load(json.loads(json.dumps(game.position())))
        assert copy.position() == game.position()
        assert copy._session.view == game._session.view
        assert copy.legal_moves() == game.legal_moves()
        assert (copy.over, copy.winner) == (game.over, game.winner)


def test_a_save_holds_the_whole_game(played, tmp_path):
    *_, game = played
    game.undo()
    game.save(tmp_path / "game.json")
    copy = tutor.load(tmp_path / "game.json")
    assert copy._session.steps == game._session.steps
    game.redo()
    copy.redo()
    assert copy._session.state == game._session.state


def test_undo_and_redo_visit_every_decision(played):
    games, positions = zip(*((game, game.position()) for game in played), strict=True)
    game = games[0]
    for position in reversed(positions[:-1]):
        game.undo()
        assert game.position() == position
    for position in positions[1:]:
        game.redo()
        assert game.position() == position


def test_a_sampled_state_fits_its_view(played):
    for game in played:
        session = game._session
        assert session.game.view(session.game.sample(session.view, Random(1)), session.viewer) == session.view


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_position_is_drawn_and_worded(played, lang):
    translator = translator_for(lang)
    for game in played:
        game.lang = lang
        session, presenter = game._session, game._presenter
        svg = drawing.standalone_svg(presenter.picture(session.view, translator), presenter.style, repr(game))
        keys = {part.get("data-key") for part in ElementTree.fromstring(svg).iter()}
        assert presenter.prompt(session.view, translator, "")
        assert game.over or set(presenter.targets(session.view, translator, "")) <= keys
    events = [
        Event(
            s.actor,
            session.game.visible_move(s.before, s.move, 1),
            session.game.view(s.before, 1),
            session.game.view(s.after, 1),
        )
        for s in session.steps
    ]
    assert any([presenter.narrate(event, translator) for event in events])  # noqa: C419 - every one must be worded
