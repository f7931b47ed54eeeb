"""The addresses of the websockets."""

from django.urls import path

from classroom.sessions.tablet.consumer import TabletSocket

websocket_urlpatterns = [
    path("ws/tablet/<slug:token>/", TabletSocket.as_asgi()),
]
