"""The bets: cards and stakes in, results and awards out."""
