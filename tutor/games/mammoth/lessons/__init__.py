"""The mammoth lab's lessons, one in each TOML file, and the goals that their exercises can set."""
