"""What every game and every feature builds on: the interfaces of a game, the session, saves, translation and SVG."""
