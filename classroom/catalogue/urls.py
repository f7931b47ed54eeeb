"""The addresses of the library of games."""

from django.urls import path

from classroom.catalogue import saving, views
from classroom.catalogue.fiches.views import fiche
from classroom.catalogue.printing import views as printing

app_name = "catalogue"
urlpatterns = [
    path("classes/<int:class_id>/games/", views.catalogue, name="list"),
    path("classes/<int:class_id>/games/<slug:slug>/", views.game, name="game"),
    path("classes/<int:class_id>/games/<slug:slug>/paper/", printing.paper, name="paper"),
    path("classes/<int:class_id>/fiches/<slug:slug>/", fiche, name="fiche"),
    path("classes/<int:class_id>/games/<slug:slug>/versions/", saving.versions, name="versions"),
    path("versions/<int:version_id>/delete/", saving.delete_version, name="delete_version"),
]
