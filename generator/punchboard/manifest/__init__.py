"""Files to a Game."""
