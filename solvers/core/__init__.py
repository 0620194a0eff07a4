"""What all games share: the `Game` protocol, errors, chance, time budgets, CP-SAT and reading files."""
