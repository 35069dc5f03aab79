"""Speed and memory, measured outside the tests. Each pair of figures comes from one run."""

Row = tuple[str, str, str, bool]
"""The work, its target, what was measured, and whether that meets the target."""
