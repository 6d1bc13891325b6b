// Asks for a name and the code, then keeps this guest connected until the table says farewell.

import { showKeyboard } from "./keyboard.js";
import { fit, openScreen } from "./screen.js";

const PING_MS = 1200;
const MISSED_PINGS = 3;
const RETRY_MS = 1000;
const ENTER_MS = 20000;
const NO_ANSWER = "The table does not answer. Is it still open, and are you on the same Wi-Fi?";

const part = (id) => document.getElementById(id);
const touch = matchMedia("(pointer: coarse)").matches;
let link = null;

function send(message) {
  if (link?.readyState === WebSocket.OPEN) link.send(JSON.stringify(message));
}

const sendKeys = (text) => send({ type: "Keys", text });

// A browser may forbid storage. Then a reload asks for the name again, and the cookie does the rest.
function remember(key, value) {
  try {
    if (value !== undefined) localStorage.setItem(key, value);
    return localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

function showStatus(text) {
  part("status").textContent = text;
  part("status").hidden = !text;
}

function showDoor(message) {
  remember("seated", "");
  document.title = "wordparty";
  part("game").hidden = true;
  part("door").hidden = false;
  part("message").textContent = message;
  part(part("name").value && !part("code-row").hidden ? "code" : "name").focus();
}

// Resolves to null when the table cannot be reached.
async function enter(name, code) {
  try {
    const body = JSON.stringify({ name, code });
    const signal = AbortSignal.timeout?.(code ? ENTER_MS : MISSED_PINGS * PING_MS);
    const answer = await fetch("/enter", { method: "POST", body, signal });
    return { ok: answer.ok, status: answer.status, text: await answer.text() };
  } catch {
    return null;
  }
}

async function reconnect(name) {
  const answer = await enter(name, "");
  if (answer?.ok) play(answer.text);
  else if (answer) showDoor(answer.status === 403 ? "" : answer.text);
  else setTimeout(reconnect, RETRY_MS, name);
}

function play(name) {
  remember("name", name);
  remember("seated", "yes");
  part("door").hidden = true;
  part("code-row").hidden = true; // From now on the cookie stands in for it.
  part("game").hidden = false;
  if (!window.terminal) {
    window.terminal = openScreen(part("screen"), sendKeys, touch);
    terminal.onResize(({ cols, rows }) => send({ type: "Resize", columns: cols, rows }));
  }
  fit(terminal, part("screen"));
  terminal.focus();
  showStatus("Taking your seat…");
  connect(name);
}

function connect(name) {
  const size = () => ({ columns: terminal.cols, rows: terminal.rows });
  const query = new URLSearchParams({ name, ...size() });
  const socket = new WebSocket(`${location.origin.replace("http", "ws")}/play?${query}`);
  let missed = 0;
  let drawn = false;
  const pings = setInterval(() => (++missed > MISSED_PINGS ? lose() : send({ type: "Ping" })), PING_MS);

  function hangUp() {
    clearInterval(pings);
    socket.onmessage = socket.onclose = null;
    socket.close();
  }

  function lose() {
    hangUp();
    showStatus("Reconnecting… Your seat is kept.");
    setTimeout(reconnect, RETRY_MS, name);
  }

  function draw(output) {
    if (!drawn) {
      drawn = true;
      terminal.reset();
      showStatus("");
      send({ type: "Resize", ...size() });
    }
    terminal.write(new Uint8Array(output));
  }

  link = socket;
  socket.binaryType = "arraybuffer";
  socket.onclose = lose;
  socket.onmessage = ({ data }) => {
    missed = 0;
    if (typeof data !== "string") return draw(data);
    const message = JSON.parse(data);
    if (message.type === "Farewell") {
      hangUp();
      showDoor(message.text);
    }
  };
}

// The QR code carries the join code in the fragment, which should not stay in the address bar.
function takeScannedCode() {
  if (location.hash.length < 2) return;
  part("code").value = new URLSearchParams(`code=${location.hash.slice(1)}`).get("code");
  part("code-row").hidden = true;
  history.replaceState(null, "", "/");
}

part("door").addEventListener("submit", async (event) => {
  event.preventDefault();
  part("join").disabled = true;
  const answer = await enter(part("name").value, part("code").value);
  part("join").disabled = false;
  if (answer?.ok) return play(answer.text);
  if (answer?.status === 403) part("code-row").hidden = false;
  showDoor(answer?.text ?? NO_ANSWER);
});

document.body.classList.toggle("touch", touch);
showKeyboard(part("keyboard"), sendKeys);
addEventListener("hashchange", takeScannedCode);
takeScannedCode();
part("name").value = remember("name");
if (remember("seated")) reconnect(remember("name"));
else showDoor("");
