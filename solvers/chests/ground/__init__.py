"""Where one round base can stand and go, among scenery, chests and other bases."""

from solvers.chests.ground.moves import Ground
from solvers.chests.ground.obstacles import CONTACT, gap
from solvers.chests.ground.routes import Route

__all__ = ["CONTACT", "Ground", "Route", "gap"]
