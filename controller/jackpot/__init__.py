"""The jackpot's meters: their ledger, their arithmetic, and claims on a shared pool."""
