"""The addresses of classes and pupils."""

from django.urls import path

from classroom.classes import pupil_views, views

app_name = "classes"
urlpatterns = [
    path("", views.home, name="home"),
    path("classes/", views.class_list, name="list"),
    path("classes/new/", views.new_class, name="new"),
    path("classes/<int:class_id>/", views.class_page, name="class"),
    path("classes/<int:class_id>/edit/", views.edit_class, name="edit"),
    path("pupils/<int:pupil_id>/edit/", pupil_views.edit_pupil, name="edit_pupil"),
    path("pupils/<int:pupil_id>/remove/", pupil_views.remove_pupil, name="remove_pupil"),
]
