"""What assignment notebooks call. Issued notebooks depend on these names."""

from .autograding import check_answer, check_strategy
from .homework import homework
from .sheet import Sheet
from .solutions import solutions

__all__ = ["Sheet", "check_answer", "check_strategy", "homework", "solutions"]
