"""The rules of docs/architecture.md that an import check cannot see."""

import ast
from collections import Counter

from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.play.matches.levels import LEVEL_BY_NAME
from ishido_retro.play.matches.modes import MODE_BY_NAME
from ishido_retro.play.matches.setup import Setup
from ishido_retro.play.rules.scorings import SCORING_BY_NAME
from tests.games import ROOT

PACKAGE = ROOT / "ishido_retro"
NAMES = {*MODE_BY_NAME, *SCORING_BY_NAME, *LEVEL_BY_NAME, *MACHINES}
TABLED = {name.upper() for name in NAMES} | {"ISHUDA_SCORING"}


def nodes(kind, *folders):
    for folder in folders:
        paths = sorted((PACKAGE / folder).rglob("*.py"))
        assert paths, folder
        for path in paths:
            tree = ast.parse(path.read_bytes())
            yield from ((path.name, node) for node in ast.walk(tree) if isinstance(node, kind))


def test_nothing_compares_a_mode_scoring_level_or_machine_with_a_named_one():
    def names_one(node):
        if isinstance(node, ast.Constant):
            return node.value in NAMES
        return isinstance(node, ast.Name) and node.id in TABLED

    layers = ("play", "graphics", "machines", "storage", "flow", "ui", "platforms", "cli")
    comparisons = nodes(ast.Compare | ast.MatchValue, *layers)
    assert [
        (file, at.lineno) for file, at in comparisons if any(map(names_one, ast.walk(at)))
    ] == []


def test_no_two_classes_share_a_name():
    names = Counter(node.name for _, node in nodes(ast.ClassDef, "."))
    assert [name for name, count in names.items() if count > 1 and name[0] != "_"] == []


def test_screens_reach_neither_into_the_engine_nor_past_the_flow():
    def is_of_a_match(node):
        return ast.unparse(node.value).endswith("match")

    changing = {"stop", "run_clock", "undo", "redo"}
    assert [
        (file, ast.unparse(node))
        for file, node in nodes(ast.Attribute, "ui", "platforms")
        if (node.attr == "state" and ast.unparse(node.value).endswith("game"))
        or (is_of_a_match(node) and (node.attr in changing or isinstance(node.ctx, ast.Store)))
    ] == []


def test_the_flow_hands_out_no_storage_object(flow):
    def public_parts(holder):
        return [part for name, part in vars(holder).items() if not name.startswith("_")]

    flow.start(Setup(), 1)
    parts = public_parts(flow)
    parts += [each for part in parts if hasattr(part, "__dict__") for each in public_parts(part)]
    assert [part for part in parts if ".storage." in type(part).__module__] == []
