"""Running tables on a node: storing steps, telling watchers, presence, clocks and bots."""
