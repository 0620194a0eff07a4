"""Packs of puzzles: their files, ratings, proofs and mining. Each game's own maker finds and judges them."""
