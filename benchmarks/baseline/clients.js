// usage: node clients.js RECORDING ADDRESS. For each line of input: "join" seats ten clients at a
// new match, and "move" makes the next move and prints the milliseconds until all ten have it.
const { Client } = require("boardgame.io/client");
const { SocketIO } = require("boardgame.io/multiplayer");
const game = require("./game");
const { moves } = JSON.parse(require("fs").readFileSync(process.argv[2]));

let clients = [];
let check = () => {};
const allAt = (step) =>
  new Promise((resolve) => {
    check = () => clients.every((each) => each.store.getState()?.G.step === step) && resolve();
  });

(async () => {
  let step = 0;
  for await (const line of require("readline").createInterface({ input: process.stdin })) {
    if (line === "join") {
      clients.forEach((each) => each.stop());
      const matchID = String(Math.random());
      const socketOpts = { transports: ["websocket"], forceNew: true };
      clients = [];
      for (let seat = 0; seat < 10; seat++) {
        const multiplayer = SocketIO({ server: process.argv[3], socketOpts });
        const client = Client({ game, numPlayers: 10, matchID, playerID: String(seat), multiplayer, debug: false });
        clients.push(client);
        client.subscribe(() => check());
        const synced = allAt((step = 0));
        client.start();
        await synced;
      }
      console.log(0);
    } else {
      const [seat, action] = moves[step];
      const arrived = allAt(++step);
      const sent = performance.now();
      clients[seat].moves.play(action);
      await arrived;
      console.log(performance.now() - sent);
    }
  }
  process.exit(0);
})();
