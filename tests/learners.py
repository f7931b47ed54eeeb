"""Pupils as a game is told of them."""

from typing import get_args

from games.counting.edge import Edge
from games.counting.learner import Learner
from games.counting.skills import SKILLS
from games.counting.tasks import Kind


def practised(section="GS", targets=(), *, everywhere=None, **reaches):
    """She has met every gesture and skill. Her reach is settled in the named skills, or `everywhere`."""
    reaches = (dict.fromkeys(SKILLS, everywhere) if everywhere is not None else {}) | reaches
    edges = {skill: Edge(reach, 0.5, 30) for skill, reach in reaches.items()}
    return Learner(section, edges, targets, get_args(Kind), managed=(*SKILLS, *SKILLS))
