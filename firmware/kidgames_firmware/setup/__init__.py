"""Takes a wired box to its first game: the doctor's checks, with their cures written down."""
