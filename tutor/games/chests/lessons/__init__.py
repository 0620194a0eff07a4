"""The chests' lessons, one TOML file each, and the `goals` that their exercises may set."""
