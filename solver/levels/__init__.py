"""What levels are made of. A puzzle that is one file keeps its levels here too, as NAME.py."""
