"""The folders show the design, and a newcomer is told what each thing is."""

import ast
from collections import Counter

import pytest
from helpers import ROOT

SOURCE = ROOT / "ecarte_cli"
ROWS = [{"model"}, {"reading", "club", "old"}, {"adviser"}, {"season"}, {"output"}, {"cli"}]
ROW_OF = {folder: number for number, row in enumerate(ROWS) for folder in row}
MODULES = {
    path.relative_to(SOURCE): ast.parse(path.read_text("utf-8"))
    for path in SOURCE.glob("*/**/*.py")
}


def folders_imported(path):
    """The top folders that a module imports from, at any depth of its code."""
    for node in ast.walk(MODULES[path]):
        if isinstance(node, ast.ImportFrom) and node.level == len(path.parts) and node.module:
            yield node.module.partition(".")[0]
        elif isinstance(node, ast.ImportFrom) and node.module:
            assert node.level or not node.module.startswith("ecarte_cli"), path


def test_only_the_entry_points_lie_loose():
    assert {path.name for path in SOURCE.glob("*.py")} == {"__init__.py", "__main__.py"}
    assert {path.parts[0] for path in MODULES} == set(ROW_OF)


@pytest.mark.parametrize("folder", sorted(ROW_OF))
def test_a_folder_imports_only_from_the_rows_under_it(folder):
    imports = [
        (path, imported)
        for path in MODULES
        if path.parts[0] == folder
        for imported in folders_imported(path)
    ]
    assert [each for each in imports if ROW_OF[each[1]] >= ROW_OF[folder]] == []
    assert bool(imports) == (folder != "model")


def classes():
    for tree in MODULES.values():
        yield from (node for node in tree.body if isinstance(node, ast.ClassDef))


def test_no_two_classes_share_a_name():
    names = Counter(node.name.lstrip("_") for node in classes())
    assert [name for name, count in names.items() if count > 1] == []


def test_every_module_and_class_says_what_it_is():
    assert [path for path, tree in MODULES.items() if not ast.get_docstring(tree)] == []
    assert [node.name for node in classes() if not ast.get_docstring(node)] == []
