"""Pig on the screen. It is the worked example of docs/internals/adding-a-game.md."""
