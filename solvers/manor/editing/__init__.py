"""The edits of the real-table modes.

`draft_plan` paints a floor plan, and `draft_position` sets up a position. `following` takes in the steps of a real
game, and `followed_game` offers that through the Game protocol.
"""
