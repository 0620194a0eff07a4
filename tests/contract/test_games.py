"""What every registered game must do, tried on random play."""

import json
from collections import Counter
from random import Random
from xml.etree import ElementTree

import pytest

import tutor
from solvers.core.game import NOBODY
from tests.support.games import MODES, begun, full, games_with
from tests.support.screen import Screen, finish_jobs
from tutor.core import drawing, new_game
from tutor.core.actions import Play, Select
from tutor.core.registry import GAMES, LISTED_GAMES, modes_of, spec_of
from tutor.core.translation import LANGUAGES, translator_for
from tutor.learn.real_table.variants import Editor
from tutor.ui.controller.board import COVER_KEY, DESELECT_KEY

# Each is a seed and the most moves. The quick game is long enough to leave the chests' set-up.
QUICK_GAME, FULL_GAMES = (4, 36), [(seed, 70) for seed in range(4)]
SHORT_MATCH = {"manor": {"turn_limit": 4}, "chests": {"round_limit": 1}}


def decisions(name, seed, most_moves):
    """A game between people who play at random, at each of their decisions and at its end."""
    rng = Random(seed)
    game = tutor.play(name, players=["human"] * rng.choice(spec_of(name).game.seat_counts), seed=seed)
    yield game
    for _ in range(most_moves):
        if not game.over:
            game.play(rng.choice(game.legal_moves()))
            yield game


@pytest.fixture(
    params=[*((name, *QUICK_GAME) for name in GAMES), *(full((name, *each)) for name in GAMES for each in FULL_GAMES)],
    ids=str,
)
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


def keys_in(markup):
    return {part.get("data-key") for part in ElementTree.fromstring(f"<g>{markup}</g>").iter()} - {None}


def check_scene(scene):
    """The browser finds a target by its key, and patches each layer by itself."""
    layers = [
        layer
        for panel in scene.picture
        for layer in (panel.background, panel.hit_areas, panel.highlights, panel.body, panel.overlay)
    ]
    layers_by_key = Counter(key for layer in (*layers, scene.controls) for key in keys_in(layer))
    assert [key for key, count in layers_by_key.items() if count > 1] == []
    assert set(scene.targets) - set(layers_by_key) == set()
    assert not {COVER_KEY, DESELECT_KEY} & set(scene.targets)
    assert all((hand.width, hand.height) == (drawing.HAND_WIDTH, drawing.HAND_HEIGHT) for hand in scene.picture[1:2])
    assert all(details.width == drawing.HAND_WIDTH for details in scene.picture[2:])
    assert scene.prompt and all(target.label for target in scene.targets.values())


def check_lights(renderer, view, scene, translator, rng):
    """The browser lights these keys before the kernel answers, so each must then be legal."""
    lighting = [target for target in scene.targets.values() if target.lights]
    assert all(isinstance(target.action, Select) for target in lighting)
    for target in rng.sample(lighting, min(2, len(lighting))):
        after = renderer.render(view, target.action.selection, translator, can_move=True).targets
        assert set(target.lights) - {key for key, each in after.items() if each.legal} == set(), target.label
        assert not any("," in key for key in target.lights)  # they are sent with commas between them


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_position_is_drawn_and_worded(played, lang):
    translator, rng = translator_for(lang), Random(0)
    for game in played:
        game.lang = lang
        session, renderer, wording = game._session, game._spec.renderer, game._spec.wording
        ElementTree.fromstring(drawing.standalone_svg(renderer.picture(session.view, translator), "", repr(game)))
        check_scene(scene := renderer.render(session.view, renderer.no_selection, translator, can_move=not game.over))
        selects = [target.action for target in scene.targets.values() if isinstance(target.action, Select)]
        check_lights(renderer, session.view, scene, translator, rng)
        if selects:
            check_scene(
                scene := renderer.render(session.view, rng.choice(selects).selection, translator, can_move=True)
            )
            check_lights(renderer, session.view, scene, translator, rng)
        assert wording.turn_name(session.view, translator)
        assert all(wording.instruction(session.view, move, translator) for move in game.legal_moves()[:3])
    lines = [wording.narrate(session.event(step, 1), translator) for step in session.steps]
    assert any(lines)


@pytest.mark.parametrize("clicks", [8, full(60)])
@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("mode", MODES)
def test_every_real_table_mode_is_drawn_and_worded_and_an_edit_is_not_animated(mode, lang, clicks):
    game, rng = begun(mode), Random(lang)
    game.lang = lang
    screen = Screen(game)
    for _ in range(clicks):
        check_scene(screen.state.scene)
        check_lights(
            spec_of(mode).renderer, screen.controller.session.view, screen.state.scene, translator_for(lang), rng
        )
        keys = [key for key in screen.legal_keys if isinstance(screen.targets[key].action, Play | Select)]
        screen.click(*rng.sample(keys, min(1, len(keys))))
        assert "Error" not in screen.notice
        if isinstance(spec_of(mode).game, Editor) and screen.state.change:
            assert not screen.state.change.frames


@pytest.mark.parametrize("name", GAMES)
def test_a_board_is_in_either_language_and_switches_whole(name):
    def shown(screen):
        labels = [target.label for target in screen.targets.values()]
        return screen.picture, screen.prompt, screen.text, labels, screen.widget.labels, screen.widget.tabs

    english, french = (Screen(tutor.play(name, seed=1, lang=lang)) for lang in LANGUAGES)
    assert english.prompt != french.prompt and english.title != french.title
    english.press("Français")
    assert shown(english) == shown(french)


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("name", GAMES)
def test_the_messages_that_a_spec_needs_exist(name, lang):
    spec, modes = spec_of(name), modes_of(name).values() if spec_of(name).real_table else ()
    options = [*spec.options, *(option for mode in modes for option in mode.spec.options)]
    if spec.solver and (follow_up := spec.solver.get().follow_up):
        options += follow_up.options
    codes = [f"{name}-{part}" for part in ("title", "goal", "ours", "keys")]
    codes += [f"rule-{rule.replace('.', '-')}" for rule in spec.game.rule_sources]
    codes += [f"option-{name}-{option.name.replace('_', '-')}" for option in options]
    codes += [f"companion-{name}-{mode.name}{part}" for mode in modes for part in ("", "-note")]
    codes += [field.label for mode in modes for field in mode.text_fields]
    assert [code for code in codes if not translator_for(lang).has(code)] == []


@pytest.mark.parametrize("name", GAMES)
def test_a_spec_has_its_folders_name_and_a_bot_of_each_level(name):
    assert spec_of(name).name == name
    assert set(spec_of(name).bots) >= set(new_game.BOT_NAMES)
    assert all(rule.startswith(f"{name}.") for rule in spec_of(name).game.rule_sources)


@pytest.mark.parametrize("bot", new_game.BOT_NAMES)
@pytest.mark.parametrize("name", GAMES)
def test_a_bot_plays_only_legal_moves(name, bot):
    """`match` raises if one does not."""
    players = [bot, *["random"] * (spec_of(name).game.seat_counts[0] - 1)]
    result = tutor.match(name, players, games=1, seed=1, **SHORT_MATCH.get(name, {}))
    assert sum(result.wins) + result.undecided == 1


@pytest.mark.parametrize("name", GAMES)
def test_a_missing_capability_hides_its_button(name):
    spec, screen = spec_of(name), Screen(tutor.play(name, seed=1))
    finish_jobs()
    needs = {"Hint": spec.coach, "Solve": spec.solver} | dict.fromkeys(
        ("What if?", "Warn me of blunders", "Chance of winning", "Review"), spec.evaluator
    )
    assert screen.offered & set(needs) == {button for button, capability in needs.items() if capability}


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("name", games_with("coach"))
def test_a_hint_is_worded_and_its_move_is_legal(name, lang):
    game = tutor.play(name, seed=1, lang=lang)
    hint = game.hint()
    assert hint.text
    game.play(hint.move)


@pytest.mark.parametrize("moves", [0, 30, full(12), full(45), full(60)])
@pytest.mark.parametrize("name", games_with("coach"))
def test_a_hints_plan_is_played_by_clicking_what_it_marks(name, moves):
    *_, position = (game.position() for game in decisions(name, 4, moves) if not game.over)
    screen = Screen(tutor.load(position))
    screen.uncover()
    session, renderer = screen.controller.session, spec_of(name).renderer
    screen.whole_hint()
    steps = len(screen.plan)
    assert steps
    for done in range(steps):
        assert [line[0] for line in screen.plan[: done + 1]] == ["✓"] * done + ["→"]
        played, view, keys = len(session.steps), session.view, screen.marks
        for key in keys:
            target = screen.targets[key]
            assert target.legal
            if not target.selected and not target.gesture:
                screen.click(key)
                finish_jobs()
        assert session.steps[played:] and list(renderer.keys_of(view, session.steps[played].move)) == keys
        assert "not in the plan" not in screen.answer
    assert screen.plan == []


@pytest.mark.parametrize("name", GAMES)
def test_an_ending_says_why_in_each_language_and_to_each_seat(name):
    spec = spec_of(name)
    seats = spec.game.seat_counts[0]
    session = tutor.play(name, players=["random"] * seats, seed=1, **SHORT_MATCH.get(name, {}))._session
    for you in (None, *range(1, seats + 1)):
        view = session.game.view(session.state, you or NOBODY)
        english, french = (spec.wording.why_over(view, you, translator_for(lang)) for lang in LANGUAGES)
        assert english and french and english != french


@pytest.mark.parametrize("name", LISTED_GAMES)
def test_a_listed_game_has_a_cover_and_says_how_it_stands(name):
    *_, game = decisions(name, *QUICK_GAME)
    spec, view = spec_of(name), game._session.view
    cover = spec.cover.get()
    assert (cover.width, cover.height) == (300, 140)
    assert len(ElementTree.fromstring(f"<g>{cover.markup}</g>"))
    assert all(spec.wording.standing(view, translator_for(lang)) for lang in LANGUAGES)
