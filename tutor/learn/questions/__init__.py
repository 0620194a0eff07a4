"""Questions about the rules, as people type them, and the one-page aid that is made from their answers."""
