"""Serving many people fairly and safely: budgets, guards and the launcher."""
