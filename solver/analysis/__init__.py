"""What is true of a whole state space: a survey of it, its costs to go, and the audit of an estimate."""
