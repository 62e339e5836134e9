"""Hearts in a terminal: how cards are printed, a record's transcript, and the game itself."""
