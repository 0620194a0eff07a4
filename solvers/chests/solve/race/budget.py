"""How a search of the race gives up."""


class OutOfTime(Exception):
    """A search has spent its budget."""
