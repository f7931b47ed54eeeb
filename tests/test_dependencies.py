"""What a fresh installation gets: no untested release of a package that we override, and no torch."""

import ast
import tomllib
from importlib.metadata import packages_distributions, requires, version

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.serving import ROOT

# Made to be subclassed: they document what may be overridden, and announce its changes.
STABLE = {"django", "msgspec"}
# Importing Daphne installs Twisted's reactor, so its classes are not looked into: they extend these.
BENEATH = {"daphne": {"autobahn", "twisted"}}


def packages_subclassed(source):
    tree, origins = ast.parse(source), {}
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            origins |= {name.asname or name.name: node.module for name in node.names}
        elif isinstance(node, ast.Import):
            origins |= {name.asname or name.name.partition(".")[0]: name.name for name in node.names}
    bases = (base for node in ast.walk(tree) if isinstance(node, ast.ClassDef) for base in node.bases)
    names = (ast.unparse(base).partition("[")[0].partition(".")[0] for base in bases)
    return {origins[name].partition(".")[0] for name in names if name in origins}


@pytest.fixture(scope="module")
def overridden():
    files = (file for folder in ("classroom", "games") for file in (ROOT / folder).rglob("*.py"))
    packages = set().union(*(packages_subclassed(file.read_bytes()) for file in files))
    packages |= {beneath for package in packages for beneath in BENEATH.get(package, ())}
    installed = packages_distributions()
    others = packages - STABLE - {"classroom", "games"}
    return {canonicalize_name(name) for package in others for name in installed.get(package, ())}


@pytest.fixture(scope="module")
def project():
    return tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


@pytest.fixture(scope="module")
def bounds(project):
    return {
        canonicalize_name(each.name): each.specifier for each in map(Requirement, project["dependencies"])
    }


def test_each_package_that_we_subclass_is_held_between_two_releases(overridden, bounds):
    assert overridden >= {"autobahn", "channels", "daphne", "twisted"}
    for name in overridden:
        assert {bound.operator for bound in bounds.get(name, ())} == {">=", "<="}, name


def test_the_releases_being_tested_are_within_those_bounds(overridden, bounds):
    assert [name for name in overridden if version(name) not in bounds[name]] == []


def test_recording_a_sentence_needs_no_torch(project):
    needed, waiting = set(), [*project["optional-dependencies"]["recording"]]
    while waiting:
        each = Requirement(waiting.pop())
        if each.name not in needed and (not each.marker or each.marker.evaluate({"extra": ""})):
            needed.add(each.name)
            assert each.name != "torch"
            waiting += requires(each.name) or []
    assert "onnxruntime" in needed


def test_every_dependency_is_pinned_at_the_release_being_tested(project):
    lines = (ROOT / "constraints.txt").read_text(encoding="utf-8").splitlines()
    pins = [Requirement(line) for line in lines if line and not line.startswith("#")]
    pinned = {pin.name: pin.specifier for pin in pins if not pin.marker or pin.marker.evaluate()}
    waiting, seen = [(Requirement(each), "") for each in project["dependencies"]], set()
    while waiting:
        each, extra = waiting.pop()
        name = canonicalize_name(each.name)
        if (name, *each.extras) not in seen and (not each.marker or each.marker.evaluate({"extra": extra})):
            seen.add((name, *each.extras))
            assert version(name) in pinned[name], name
            waiting += [
                (Requirement(it), extra) for it in requires(name) or [] for extra in ("", *each.extras)
            ]
