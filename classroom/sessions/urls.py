"""The addresses of sessions' pages and of tablets'."""

from django.urls import path

from classroom.sessions.catalogue import views as catalogue
from classroom.sessions.live import views as live
from classroom.sessions.planning import start_views
from classroom.sessions.tablet import views as tablet

app_name = "sessions"
urlpatterns = [
    path("classes/<int:class_id>/session/", live.current, name="current"),
    path("classes/<int:class_id>/session/new/", start_views.new_session, name="new"),
    path("sessions/<int:session_id>/address/", live.pick_address, name="pick_address"),
    path("sessions/<int:session_id>/close/", live.close, name="close"),
    path("classes/<int:class_id>/games/", catalogue.catalogue, name="catalogue"),
    path("classes/<int:class_id>/games/<slug:slug>/", catalogue.game, name="game"),
    path("classes/<int:class_id>/games/<slug:slug>/paper/", catalogue.paper, name="paper"),
    path("join/", tablet.enter_code, name="enter_code"),
    path("join/<str:code>/", tablet.join, name="join"),
    path("tablet/<slug:token>/", tablet.tablet, name="tablet"),
]
