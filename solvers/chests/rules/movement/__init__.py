"""Where one round base can stand and go, among scenery, chests and other bases. `pathfinder` is the entry point."""
