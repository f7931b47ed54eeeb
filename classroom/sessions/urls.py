"""The addresses of sessions' pages and of tablets'."""

from django.urls import path

from classroom.sessions.catalogue import saving
from classroom.sessions.catalogue import views as catalogue
from classroom.sessions.live import views as live
from classroom.sessions.planning import first_steps, group_views, plan_views, start_views
from classroom.sessions.tablet import assets
from classroom.sessions.tablet import teacher_views as tablets
from classroom.sessions.tablet import views as tablet

app_name = "sessions"
urlpatterns = [
    path("classes/<int:class_id>/session/", live.current, name="current"),
    path("classes/<int:class_id>/session/new/", start_views.new_session, name="new"),
    path("classes/<int:class_id>/first-steps/", first_steps.first_steps, name="first_steps"),
    path("classes/<int:class_id>/groups/", group_views.groups, name="groups"),
    path("classes/<int:class_id>/groups/new/", group_views.new_group, name="new_group"),
    path("classes/<int:class_id>/groups/rotate/", group_views.rotate, name="rotate"),
    path("groups/<int:group_id>/", group_views.edit_group, name="edit_group"),
    path("groups/<int:group_id>/delete/", group_views.delete_group, name="delete_group"),
    path("sessions/<int:session_id>/plan/", plan_views.plan, name="plan"),
    path("sessions/<int:session_id>/launch/", plan_views.launch, name="launch"),
    path("sessions/<int:session_id>/discard/", plan_views.discard, name="discard"),
    path("sessions/<int:session_id>/address/", live.pick_address, name="pick_address"),
    path("sessions/<int:session_id>/control/", live.control, name="control"),
    path("tables/<int:table_id>/projector/", live.projector, name="projector"),
    path("sessions/<int:session_id>/close/", live.close, name="close"),
    path("classes/<int:class_id>/games/", catalogue.catalogue, name="catalogue"),
    path("classes/<int:class_id>/games/<slug:slug>/", catalogue.game, name="game"),
    path("classes/<int:class_id>/games/<slug:slug>/paper/", catalogue.paper, name="paper"),
    path("classes/<int:class_id>/games/<slug:slug>/versions/", saving.versions, name="versions"),
    path("versions/<int:version_id>/delete/", saving.delete_version, name="delete_version"),
    path("join/", tablet.enter_code, name="enter_code"),
    path("join/<str:code>/", tablet.join, name="join"),
    path("mend/<slug:token>/", tablet.mend, name="mend"),
    path("tablet/<slug:token>/", tablet.tablet, name="tablet"),
    path("tablet/<slug:token>/manifest.json", tablet.manifest, name="manifest"),
    path("joined/main.js", assets.script, name="tablet_script"),
    path("joined/main.css", assets.stylesheet, name="tablet_stylesheet"),
    path("check/", tablet.check, name="check"),
    path("classes/<int:class_id>/tablets/", tablets.tablets, name="tablets"),
    path("classes/<int:class_id>/tablets/poster/", tablets.poster, name="tablets_poster"),
    path("classes/<int:class_id>/tablets/help/", tablets.network_help, name="network_help"),
]
