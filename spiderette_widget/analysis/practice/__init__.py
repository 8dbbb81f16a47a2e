"""Getting better across games: insights, puzzles, and the schedule of what comes back."""
