"""Every app's addresses, side by side at the root."""

from django.urls import include, path

handler500 = "classroom.installation.faults.server_error"

urlpatterns = [
    path("", include("classroom.installation.urls")),
    path("", include("classroom.teachers.urls")),
    path("", include("classroom.classes.urls")),
    path("", include("classroom.sessions.urls")),
    path("", include("classroom.progress.urls")),
    path("", include("classroom.observing.urls")),
    path("", include("classroom.board.urls")),
]
