"""The coaching controls of a table: the review, "what if?" and the take-back."""
