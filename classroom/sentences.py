"""All that a child can hear. A sentence is registered when the module that says it is imported."""

from importlib import import_module

from games.catalogue import all_games
from games.engine.speech import registered

_SPEAKERS = ("games.table.example", "classroom.sessions.tablet.speech", "classroom.board.speech")


def every_sentence() -> list[str]:
    all_games()
    for module in _SPEAKERS:
        import_module(module)
    return sorted(registered())
