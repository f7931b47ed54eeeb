"""What each of the live view's buttons does."""

from django import forms

from classroom.sessions.models import Seat, Session
from classroom.sessions.planning.fields import game_field, preset_field
from classroom.sessions.seating import controls, placing
from classroom.sessions.seating.moves import playing_tables
from games.catalogue import game_named
from games.table.referee import Refused

LARGEST_ID = 2**53
ACTIONS = (
    *("pause", "resume", "last_round", "next", "late", "start", "more_time", "game"),
    *("robot", "child", "help", "unhelp", "free", "remove", "spoke", "move"),
)


class Order(forms.Form):
    """It names the group that the page showed, so that a late or doubled click does not reach the next."""

    action = forms.ChoiceField(choices=[(action, action) for action in ACTIONS])
    wave = forms.IntegerField()
    table = forms.IntegerField(required=False, min_value=0, max_value=LARGEST_ID)
    seat = forms.IntegerField(required=False, min_value=0, max_value=LARGEST_ID)
    pupil = forms.IntegerField(required=False, min_value=0, max_value=LARGEST_ID)
    game = game_field(required=False)
    preset = preset_field()

    def carry_out(self, session: Session) -> None:
        """Raises Refused, with nothing changed, if it no longer applies."""
        order = self.cleaned_data
        if not session.is_open or order["wave"] != session.wave:
            raise Refused
        tables = playing_tables(session)
        table = tables.filter(pk=order["table"]).first()
        seat = Seat.objects.filter(pk=order["seat"], table__in=tables, pupil__isnull=False).first()
        match action := order["action"]:
            case "pause" | "resume":
                controls.set_paused(session, paused=action == "pause")
            case "last_round":
                controls.last_round(session)
            case "next":
                controls.next_wave(session)
            case "late" if pupil := session.school_class.pupils.filter(pk=order["pupil"]).first():
                placing.seat_latecomer(session, pupil)
            case "start" if table:
                placing.start_without_waiting(table)
            case "more_time" if table:
                placing.give_more_time(table)
            case "game" if table and order["game"]:
                placing.change_game(table, game_named(order["game"]), order["preset"])
            case "robot" | "child" if seat:
                controls.set_robot(seat, robot=action == "robot")
            case "help" | "unhelp" if seat:
                controls.set_helped(seat, helped=action == "help")
            case "free" if seat:
                controls.free_seat(seat)
            case "remove" if seat:
                placing.remove_absent(seat)
            case "spoke" if seat:
                controls.mark_spoken(seat)
            case "move" if seat and (table or order["table"] is None):
                placing.move_child(seat, table)
            case _:
                raise Refused
