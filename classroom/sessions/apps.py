"""The app's label, since "sessions" is Django's own."""

from django.apps import AppConfig


class SessionsConfig(AppConfig):
    name = "classroom.sessions"
    label = "play_sessions"
