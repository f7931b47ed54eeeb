"""The addresses of the websockets."""

from django.urls import path

from classroom.sessions.live.consumers import LiveSocket, ProjectorSocket
from classroom.sessions.tablet.consumer import TabletSocket

websocket_urlpatterns = [
    path("ws/sessions/<int:session_id>/", LiveSocket.as_asgi()),
    path("ws/tables/<int:table_id>/", ProjectorSocket.as_asgi()),
    path("ws/tablet/<slug:token>/", TabletSocket.as_asgi()),
]
