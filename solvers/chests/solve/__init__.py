"""The exact solvers: finishing the `table`, the lock `race`, the cards of a `melee`, and the `odds` of the dice."""
