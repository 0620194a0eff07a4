"""Pig's spec. It has none of the optional capabilities, so its screen has no Hint, Solve or Review."""

from solvers.pig.bots import BOTS
from solvers.pig.rules import GAME
from tutor.core.spec import GameSpec
from tutor.games.pig.renderer import PigRenderer
from tutor.games.pig.wording import PigWording

SPEC = GameSpec(game=GAME, renderer=PigRenderer(), wording=PigWording(GAME.rule_sources), bots=BOTS)
