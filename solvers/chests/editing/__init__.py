"""The edits made at a real table: entering a whole `battle`, or keeping only its `score_sheet`."""
