"""The journal on disk: its format, its one writer and its readers."""
