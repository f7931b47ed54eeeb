"""No name means two things."""

import ast
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parent.parent


def test_no_two_public_classes_have_one_name():
    """Django names migrations and commands itself."""
    sources = [
        path
        for package in ("classroom", "games")
        for path in (ROOT / package).rglob("*.py")
        if not {"migrations", "commands"} & set(path.parts)
    ]
    statements = (each for path in sources for each in ast.parse(path.read_text(encoding="utf-8")).body)
    names = Counter(each.name for each in statements if isinstance(each, ast.ClassDef))
    assert len(names) > 100
    assert [name for name, count in names.items() if count > 1 and not name.startswith("_")] == []
