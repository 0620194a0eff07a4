"""The chests in the tutor. `spec` defines the game, and names the module of each of its parts."""
