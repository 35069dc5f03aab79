"""A whole class at once, against a server that the command starts for itself on loopback."""
