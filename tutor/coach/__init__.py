"""The coach: reviews, drills and progress."""
