"""Experiments on estimates: what each one saves, whether it is sound, and exercises on both."""
