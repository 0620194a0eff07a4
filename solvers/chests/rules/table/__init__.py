"""The set-up of the table: its faults (`checking`), who places what (`counts`), and legal placements (`samples`)."""
