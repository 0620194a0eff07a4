"""Pig, the dice game. It is the worked example of docs/internals/adding-a-game.md."""
