// usage: node server.cjs RECORDING PORT
const { Server, Origins } = require("boardgame.io/server");

const server = Server({ games: [require("./game.cjs")], origins: [Origins.LOCALHOST] });
server.run({ port: { host: "127.0.0.1", port: Number(process.argv[3]) }, callback: () => console.log("ready") });
