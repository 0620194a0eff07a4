"""The chests: a miniatures scenario on an open table. Lengths are inches, measured edge to edge."""
