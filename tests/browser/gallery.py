"""Every kind of screen, set up from the kernel's side. A notebook's cell shows one with `gallery.show`."""

from functools import partial

import tutor
from tests.support.positions import AT_THE_CHEST, ONE_PIECE, THROUGH_A_PASSAGE, TWO_TURNS, WIN_IN_ONE
from tests.support.puzzles import offered
from tests.support.screen import Screen, finish_jobs
from tutor.core import jobs
from tutor.core.registry import LISTED_GAMES, modes_of
from tutor.core.translation import translator_for
from tutor.learn.classroom.results_file import AttemptRecorder
from tutor.learn.lessons.course import strategy_course
from tutor.learn.puzzles import own_pack, rating

LAST_TURN = {**WIN_IN_ONE, "seed": 1, "rules": {"turn_limit": 6}}
ON_THE_BRINK = {**WIN_IN_ONE, "escaped": 7, "mammoths": [0, 3, 3, 1, 1, 0], "dangers": [0, 2, 0, 0, 0, 0], "turn": 6}
FULL_HINT = "button-hint", "button-more", "button-more"


def _after(opened, *steps):
    """A step is a button's message, or a function of the screen."""

    def scene(lang):
        shown, translator = opened(lang=lang), translator_for(lang)
        screen = Screen(shown)
        for step in steps:
            screen.press(translator(step)) if isinstance(step, str) else step(screen)
            finish_jobs()
        return screen.widget

    return scene


def _game(position, players=None):
    return partial(tutor.load, position, players=players)


def _end_turn(screen):
    screen.click("end")


def _ask(screen):
    screen.send(control="rule-search", value="can I go through the trapdoor?")


def _strategy_position(game, lang, place=2):
    position = strategy_course(game)[place].exercises[0].position
    seats = position.get("players", 1)
    return tutor.load({"game": game, **position}, players=["human", *["easy"] * (seats - 1)], lang=lang)


def _open_idea(screen):
    screen.send(control=next(key for key in screen.widget.app._handlers if key.startswith("idea:")), value=None)


def _home_after_reviews(lang):
    for seed in range(3):
        game = tutor.load(ON_THE_BRINK | {"seed": seed})
        while not game.over:
            game.play("end" if game.position()["turn"] < 6 + seed else game.hint().move)
        game.review()
    return tutor.home(lang=lang)


def _solve(screen):
    while not screen.task.done:
        screen.play(screen.task.solution()[0])


def _puzzle(game, kind, *steps):
    return _after(partial(tutor.puzzle, offered(game, kind)[0].id), *steps)


def _dashboard(lang):
    for number, puzzle in enumerate(offered("manor")[::12]):
        rating.record_result(puzzle, clean=number % 3 > 0)
    return tutor.puzzle(offered("manor")[0].id, lang=lang)


def _marks(screen):
    work = AttemptRecorder(own_pack.read().pack(), translator_for("en"))
    task = work.tasks[0](translator_for("en"))
    for move in task.solution():
        task.attempt(move)
    for name in ("Ana", "Benedict"):
        screen.upload(f"results-{name}.json", work.text(name).encode())


def _real_table(game, mode):
    return _after(partial(tutor.real_table, game), f"companion-{game}-{mode}")


SCENES = {
    "game": _after(partial(tutor.play, "mammoth", seed=7), _end_turn, Screen.pause),
    "refusal": _after(partial(tutor.play, "mammoth", seed=7), lambda screen: screen.click("room:2")),
    "home": _after(tutor.home),
    "course": _after(tutor.home, "home-learn"),
    "progress": _after(tutor.home, "progress-title"),
    "open": _after(tutor.home, "open-button"),
    "a rule's answer": _after(partial(tutor.play, "manor", seed=7), "button-rules", _ask),
    "all the rules": _after(tutor.home, "button-rules"),
    "mammoth hint": _after(partial(tutor.play, "mammoth", seed=7), *FULL_HINT),
    "mammoth plan": _after(partial(tutor.play, "mammoth", seed=7), "button-solve", "ask-peek-yes"),
    "manor hint": _after(_game(THROUGH_A_PASSAGE, ["human", "easy"]), *FULL_HINT),
    "manor solved": _after(_game(TWO_TURNS, ["human", "easy"]), "button-solve"),
    "manor cover": _after(_game(TWO_TURNS)),
    "chests hint": _after(_game(AT_THE_CHEST), *FULL_HINT),
    "chests set-up": _after(_game(ONE_PIECE)),
    "options": _after(_game(AT_THE_CHEST), "button-new"),
    "share": _after(_game(WIN_IN_ONE), "button-code"),
    "ending": _after(_game(LAST_TURN), _end_turn),
    "review": _after(_game(LAST_TURN), _end_turn, "button-review"),
    "mistake": _after(_game(LAST_TURN), _end_turn, "button-review", "review-next-point"),
    "drill": _after(_game(LAST_TURN), _end_turn, "button-review", "review-next-point", "button-retry"),
    "why not": _after(
        partial(_strategy_position, "mammoth", place=0), "button-what-if", _end_turn, "button-punishment"
    ),
    "progress after reviews": _after(_home_after_reviews, "progress-title"),
    **{f"{game} compared": _after(partial(_strategy_position, game), "button-compare") for game in LISTED_GAMES},
    **{f"{game} idea": _after(partial(_strategy_position, game), "button-hint", _open_idea) for game in LISTED_GAMES},
    **{f"{game} guide": _after(partial(tutor.first_game, game)) for game in LISTED_GAMES},
    **{f"{game} strategy": _after(partial(tutor.lesson, strategy_course(game)[2].id)) for game in LISTED_GAMES},
    **{f"{game} rules": _after(partial(tutor.play, game, seed=7), "button-rules") for game in LISTED_GAMES},
    **{
        f"{game} lesson": _after(
            partial(tutor.lesson, next(id for id in tutor.lessons() if id.startswith(game))), Screen.do_task
        )
        for game in LISTED_GAMES
    },
    **{
        f"{game} puzzle": _after(partial(tutor.puzzle, next(id for id in tutor.puzzles() if id.startswith(game))))
        for game in LISTED_GAMES
    },
    "coming dice": _after(
        partial(tutor.puzzle, next(each.id for each in offered("mammoth", "win") if each.goal["turns"] == 3))
    ),
    "solved puzzle": _puzzle("mammoth", "best-turn", _solve),
    "solution": _puzzle("manor", "force-three", _solve, "solution-open", "button-next"),
    "whose pawn": _puzzle("manor", "whose"),
    "shot": _puzzle("chests", "shot"),
    "dashboard": _after(_dashboard, "dashboard-open"),
    "own pack": _after(_game(WIN_IN_ONE), "own-pack-make", "own-pack-add", "own-pack-open"),
    "marks": _after(_game(WIN_IN_ONE), "own-pack-make", "own-pack-add", "own-pack-open", "marks-open", _marks),
    # The manor's last mode needs a position that was set up first, and has a test of its own.
    **{
        f"{game} {mode}": _real_table(game, mode)
        for game in LISTED_GAMES
        for mode in modes_of(game)
        if (game, mode) != ("manor", "play")
    },
}


def show(name, lang):
    jobs.cancel_all()  # or this scene would wait for the last one's search, which in the card editor takes a minute
    return SCENES[name](lang)
