"""The addresses of a teacher's account."""

from django.contrib.auth.views import LogoutView
from django.urls import path

from classroom.teachers import views

app_name = "teachers"
urlpatterns = [
    path("sign-in/", views.sign_in, name="sign_in"),
    path("sign-in/<slug:token>/", views.sign_in_by_link, name="sign_in_by_link"),
    path("sign-out/", LogoutView.as_view(), name="sign_out"),
    path("password/", views.change_password, name="password"),
    path("language/", views.choose_language, name="language"),
]
