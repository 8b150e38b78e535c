"""A round from bets to payouts: each module is one stage, or one thing that a round keeps."""
