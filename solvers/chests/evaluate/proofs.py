"""Lets what is proved about a battle overrule the network's estimates."""

from dataclasses import replace

from solvers.chests.evaluate import forced_win
from solvers.chests.evaluate.activations import Line
from solvers.chests.rules import referee
from solvers.chests.rules.state import Phase, State
from solvers.chests.solve.settled import Settled, settled
from solvers.core.analysis import Outlook, estimated


def proved_line(view: State, proof: Settled) -> Line | None:
    """The turn that a proof needs from the seat to move, as far as the first die. None if any turn will do."""
    line = Line((), view)
    for move in proof.plan.turn:
        line = Line((*line.moves, move), referee.apply(line.end, move))
        if not line.goes_on:
            break
    winning = forced_win.winning_move(view) if proof.result == "win" else None
    return line._replace(chest=winning[1] if winning else None) if line.moves else None


def certain(outlook: Outlook, proof: Settled) -> Outlook:
    win, draw = float(proof.result == "win"), float(proof.result == "draw")
    return replace(outlook, win=win, draw=draw, error=0.0, proved=True)


def after_line(view: State, proof: Settled, line: Line, outlook: Outlook) -> Outlook:
    """The outlook of any turn from a position whose result is proved with no condition."""
    if proof.result == "loss" or not proof.plan.turn:
        return certain(outlook, proof)
    again = settled(line.end, view.decider) if view.phase is not Phase.DEFEND else None
    if again and again.proved:
        return certain(outlook, again)
    return replace(outlook, win=0.0, draw=estimated(outlook.draw + outlook.win)) if proof.result == "draw" else outlook
