"""The sentences that name a player, who is known to the others by their picture."""

from classroom.classes.pictures import PICTURES, Picture
from games.engine.speech import lines

_PLAYERS = {**PICTURES, "robot": Picture("robot", "le", "robot")}


@lines(_PLAYERS)
def turn_call(picture: str) -> str:
    return f"C’est {_PLAYERS[picture].with_preposition}."


@lines(_PLAYERS)
def winner_call(picture: str) -> str:
    return f"{_PLAYERS[picture].with_article.capitalize()} a gagné !"
