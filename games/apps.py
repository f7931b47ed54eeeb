"""The games as a Django app with no model, so that its commands are found."""

from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"
