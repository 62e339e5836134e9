"""What lasts from game to game, as pure functions: results, ratings, standings, the score pad."""
