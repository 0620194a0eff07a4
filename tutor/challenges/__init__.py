"""Puzzles: their packs, mining, ratings and sharing. The shipped ones are in `packs/`."""
