import pytest

from assignment_class import READY
from ludograph.course.assignments.spec import read_assignment


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("assignment = 1", "assignment = 2", "install a newer one"),
        ("points = 3", "pionts = 3", "question 2: unknown key 'pionts'"),
        ("points = 3", 'points = "3"', "points must be a number"),
        ("opening = 2", "variants = 0", "variants must be from 1"),
        ("opening = 2", "opening = true", "opening must be a whole number"),
        ("partial = 0.5", "partial = 50", "partial must be from 0 to 1"),
        ("Maker–Breaker total domination", " ", "title is empty"),
        ("points = 3", 'id = "q1"', "used twice"),
        ("Prove that", r"For $\beta$", "prompt has lost a backslash"),
        ("Prove that", r"For $a \neq b$", "prompt has lost a backslash"),
        ("Prove that", r"For $\Delta$", "line .* single quotation marks"),
        ('id = "domination"', 'id = "../up"', "an id has"),
    ],
)
def test_a_faulty_assignment_names_its_fault(tmp_path, old, new, cause):
    text = (READY / "domination.toml").read_text(encoding="utf-8")
    (path := tmp_path / "a.toml").write_text(text.replace(old, new, 1), encoding="utf-8")
    with pytest.raises(ValueError, match=cause):
        read_assignment(path)
