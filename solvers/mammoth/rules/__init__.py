"""The game itself: its state, referee, notation, options and position files. It imports no sibling package."""
