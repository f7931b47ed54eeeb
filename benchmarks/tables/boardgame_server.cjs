// Le gain du roi on boardgame.io, with its file store in the folder given: roll, then say how many to take.

const { Server, FlatFile, Origins } = require("boardgame.io/server");

const ROUNDS = 5;

const game = {
  name: "gain",
  disableUndo: true,
  setup: ({ ctx }) => ({ tokens: Array(ctx.numPlayers).fill(0), die: 0, answers: [] }),
  moves: {
    roll({ G, random }) {
      G.die = random.D6();
    },
    take({ G, playerID, events }, given) {
      G.answers.push({ seat: playerID, expected: G.die, given });
      G.tokens[playerID] += G.die;
      G.die = 0;
      events.endTurn();
    },
  },
  endIf: ({ G, ctx }) => G.answers.length === ROUNDS * ctx.numPlayers && { best: Math.max(...G.tokens) },
};

const { app, db } = Server({ games: [game], db: new FlatFile({ dir: process.argv[2] }), origins: Origins.LOCALHOST });

// Its own `run` listens on every interface.
db.connect().then(() => {
  const server = app.listen(0, "127.0.0.1", () => console.log(`127.0.0.1:${server.address().port}`));
});
