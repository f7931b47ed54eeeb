"""A copy of the work tree that a test may change."""

import shutil

from tests.serving import ROOT

NOT_OURS = (".git", ".venv", "node_modules", ".*_cache", ".hypothesis", "__pycache__")


def copy_project(folder, *, without=()):
    return shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(*NOT_OURS, *without))
