"""Self-play training of the networks that the bots ship with."""
