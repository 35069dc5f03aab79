CLASSICS = ["rabbit", "ladder", "maze", "handkerchief"]
"""These have every optional piece, ten levels among them. Of `PUZZLES`, ask only what all have."""
