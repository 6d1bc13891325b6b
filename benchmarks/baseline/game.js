// A boardgame.io game that goes through the same states as a recorded wordparty game.
// It runs no rules: each move only copies in what changed.
const states = JSON.parse(require("fs").readFileSync(process.argv[2])).states;

function copyChanges(into, before, after) {
  if (Array.isArray(into)) into.length = after.length;
  for (const key of Object.keys(before)) if (!(key in after) && key in into) delete into[key];
  for (const [key, value] of Object.entries(after)) {
    const old = before[key];
    if (JSON.stringify(old) === JSON.stringify(value)) continue;
    const alike = [old, value].every((each) => each && typeof each === "object");
    if (alike && Array.isArray(old) === Array.isArray(value)) copyChanges(into[key], old, value);
    else into[key] = value;
  }
}

module.exports = {
  name: "recorded",
  deltaState: true,
  disableUndo: true,
  setup: () => ({ step: 0, play: states[0] }),
  turn: { activePlayers: { all: "play" } },
  moves: {
    play: {
      client: false,
      move: ({ G }) => {
        copyChanges(G.play, states[G.step], states[G.step + 1]);
        G.step += 1;
      },
    },
  },
  playerView: ({ G }) => {
    const { setup, stacks, ...shown } = G.play;
    return { step: G.step, play: shown };
  },
};
