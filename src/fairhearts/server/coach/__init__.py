"""The coach on the web: hints, advice, replays, reviews and puzzles."""
