"""The manor's lessons, one TOML file each, and the checker of their exercises' goals."""
