"""Making new instances of a puzzle: from a seed, from a shorthand, or from the date."""
