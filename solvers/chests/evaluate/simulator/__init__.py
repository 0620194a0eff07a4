"""A fast copy of the battle that plays many games at once, in NumPy arrays whose last axis is the game.

It keeps the order of play, the AP, the locks and the score exactly. It simplifies the table: models do not block one
another, everybody is in sight, and a melee is an exchange of Normal attacks.
"""
