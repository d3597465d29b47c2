"""Assignments: reading them, dealing instances, and marking answers. See docs/assignments.md.

``spec`` reads the lecturer's file into tasks, each of a class in ``kinds``. ``dealer`` gives every
student an instance of each task, and ``manifest`` stores those. ``notebooks`` writes what students
get, ``submissions`` reads what they hand in, and ``grading`` marks it.
"""

__all__: list[str] = []
