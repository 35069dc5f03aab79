"""The part of a lesson that is marked."""

import hashlib
import unicodedata
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from solver.tasks import Task, check, instance_for
from solver.tasks.marking import ANSWER_KEYS
from solver.text import BadInput, Text, say
from webapp.lessons.lesson import Lesson, Slide


def student_of(name: str) -> str:
    """The same however a name is typed: in any case or width, and with any spaces or none."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    folded = folded.translate(str.maketrans("’‘ʼ‐–—", "'''---"))
    return "".join(
        letter for letter in folded if unicodedata.category(letter)[0] not in "CZ" or _is_new(letter)
    )


def _is_new(letter: str) -> bool:
    """One that this Python has not heard of, though the student's may have."""
    return unicodedata.category(letter) == "Cn"


@dataclass(frozen=True)
class Item:
    """A slide that has a task or a prediction."""

    slide: int
    """Its place in the lesson, from 0."""
    title: Text
    task: Task
    own: bool
    marks: int


@dataclass(frozen=True)
class Assignment:
    lesson: Lesson
    """While this is held, the server cannot forget the lesson's long inputs."""
    items: list[Item]

    @property
    def title(self) -> Text:
        return self.lesson.text(self.lesson.title)

    @cached_property
    def id(self) -> str:
        """It comes from what is asked, and from no sentence, key or number of marks."""
        asked = "\n\n".join(f"{item.task.key}\n{item.own}" for item in self.items)
        return hashlib.sha256(asked.encode(errors="replace")).hexdigest()[:12]

    def tasks_for(self, name: str) -> list[Task]:
        """Adding or moving a slide changes nobody's instances of the others."""
        student, twins, tasks = student_of(name), Counter[str](), []
        for item in self.items:
            twins[item.task.key] += item.own
            tasks.append(
                instance_for(item.task, f"{student}\n{twins[item.task.key]}") if item.own else item.task
            )
        return tasks

    def errors(self) -> list[tuple[int, Text]]:
        """Each slide whose task cannot be set, and why."""
        errors = []
        for item in self.items:
            try:
                check(item.task, item.own)
            except BadInput as error:
                errors.append((item.slide, error.text))
        return errors


def _task(lesson: Lesson, slide: Slide) -> Task:
    address = slide.frames[0].address
    if slide.task:
        return Task(slide.task, address)
    right = slide.options.index(slide.right) if slide.right else None
    return Task("choice", address, tuple(map(lesson.label, slide.options)), right)


def assignment_of(lesson: Lesson) -> Assignment:
    """A quiz is left out: it gives its own verdicts, so its answers prove nothing."""
    items: list[Item] = []
    for place, slide in enumerate(lesson.slides):
        if slide.asks and (task := _task(lesson, slide)).kind in ANSWER_KEYS:
            title = lesson.text(slide.title) if slide.title else say("Task {number}", number=len(items) + 1)
            own = slide.own and bool(task.instance)
            items.append(Item(place, title, task, own, slide.marks))
    return Assignment(lesson, items)
