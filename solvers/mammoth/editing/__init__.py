"""The edits of a card set, for the card editor."""
