"""Ready lessons. Each is a file in data/, in the format that docs/lessons.md describes."""

from webapp.lessons.lesson import Lesson
from webapp.lessons.loader import lessons, sentences

__all__ = ["Lesson", "lessons", "sentences"]
