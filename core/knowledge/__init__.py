"""What a user knows beyond the results: bookmakers' odds, an Elo list and hunches, on top of any model."""
