"""Real games over real sockets, with every acknowledged move checked against the store."""
