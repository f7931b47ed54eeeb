"""Short games written out move by move, in which seat 0 starts."""

from games.catalogue import game_named
from games.engine.moves import Move
from games.table.referee import robot_offer


class Scripted:
    """`moves` are separated by commas. `effects` are those of the last one."""

    def __init__(self, slug, moves, players=2, **options):
        self.game = game_named(slug)(players, {"first": 0, **options})
        self.state, self.effects = self.game.start(), []
        for move in filter(None, moves.split(", ")):
            play = self.game.apply(self.state, Move.read(move))
            self.state, self.effects = play.state, play.effects

    @property
    def result(self):
        return self.game.scores(self.state), self.state.winners

    @property
    def legal(self):
        return [str(offer) for offer in self.game.offers(self.state)]

    @property
    def prompt(self):
        return self.game.prompt(self.state, self.game.offers(self.state))

    @property
    def robot(self):
        return str(robot_offer(self.game, self.state))
