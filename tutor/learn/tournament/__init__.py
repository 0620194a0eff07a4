"""A round robin of bots, some of them written by pupils. docs/teach/tournaments.md describes it."""
