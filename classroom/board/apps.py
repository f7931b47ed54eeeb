"""The app, whose sentences must be registered wherever Dédo's are listed."""

from importlib import import_module

from django.apps import AppConfig


class BoardConfig(AppConfig):
    name = "classroom.board"

    def ready(self) -> None:
        import_module("classroom.board.speech")
