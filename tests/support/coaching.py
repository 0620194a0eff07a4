"""A position's hint, with no game or screen around it."""

from solvers.core.budget import Budget
from tutor.core.registry import spec_of
from tutor.core.translation import translator_for
from tutor.learn.coaching.advisor import Advisor


def hint_of(game, view, level=3, lang="en"):
    advisor = Advisor(spec_of(game), view)
    return advisor.hint(advisor.advise(Budget()), level, translator_for(lang))
