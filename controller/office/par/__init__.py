"""What the bets return in the long run. No round is settled here."""
