"""The exhaustive search. `search` combines what cards do to the `rooms` with the player's `walks` between them."""
