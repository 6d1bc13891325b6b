// The terminal. It fills its holder with at least 80x24 cells, and turns swipes into scrolling.

const COLUMNS = 80;
const ROWS = 24;
const SMALLEST_FONT = 4;

export function openScreen(holder, send, touch) {
  const terminal = new Terminal({
    allowProposedApi: true,
    scrollback: 0,
    fontFamily: "ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', 'Droid Sans Mono', monospace",
    rescaleOverlappingGlyphs: true,
    theme: { background: getComputedStyle(holder).getPropertyValue("--background").trim() },
  });
  terminal.loadAddon(new Unicode11Addon.Unicode11Addon());
  terminal.unicode.activeVersion = "11";
  terminal.open(holder);
  drawOnCanvas(terminal);
  terminal.onData(send);
  terminal.onTitleChange((title) => (document.title = title || "wordparty"));
  terminal.onBell(() => navigator.vibrate?.(80));
  holder.parentElement.addEventListener("click", () => terminal.focus());
  if (touch) terminal.textarea.inputMode = "none";
  followSwipes(terminal, holder, send);
  new ResizeObserver(() => fit(terminal, holder)).observe(holder);
  return terminal;
}

// The addon asks a ResizeObserver for device pixels, and draws at twice the size where a browser
// emulates a phone and answers in CSS pixels. With no answer, it works the size out correctly.
function drawOnCanvas(terminal) {
  const Observer = window.ResizeObserver;
  window.ResizeObserver = class extends Observer {
    observe() {}
  };
  terminal.loadAddon(new CanvasAddon.CanvasAddon());
  window.ResizeObserver = Observer;
}

export function fit(terminal, holder) {
  const { clientWidth: width, clientHeight: height } = holder;
  if (!width || !height) return;
  // A cell is about 0.6 by 1.2 of the font's size. Large windows aim at 120x40 cells.
  const fontFor = (columns, rows) => Math.min(width / columns / 0.6, height / rows / 1.2);
  const largest = Math.min(fontFor(COLUMNS, ROWS) + 0.5, Math.max(15, fontFor(120, 40)));
  let columns = COLUMNS;
  let rows = ROWS;
  for (let font = Math.ceil(largest * 4) / 4; font >= SMALLEST_FONT; font -= 0.25) {
    terminal.options.fontSize = font;
    const cell = cellSize(terminal);
    columns = Math.floor(width / cell.width);
    rows = Math.floor(height / cell.height);
    if (columns >= COLUMNS && rows >= ROWS) break;
  }
  terminal.resize(Math.max(columns, COLUMNS), Math.max(rows, ROWS));
}

// xterm.js has no public measure of a cell; its own fit addon reads this one.
function cellSize(terminal) {
  return terminal._core._renderService.dimensions.css.cell;
}

function followSwipes(terminal, holder, send) {
  let lastY = 0;
  holder.addEventListener("touchstart", (event) => (lastY = event.touches[0].clientY));
  holder.addEventListener("touchmove", (event) => {
    const { clientX, clientY } = event.touches[0];
    const cell = cellSize(terminal);
    if (event.touches.length > 1 || Math.abs(clientY - lastY) < 2 * cell.height) return;
    const box = terminal.element.getBoundingClientRect();
    const column = Math.max(1, Math.ceil((clientX - box.left) / cell.width));
    const row = Math.max(1, Math.ceil((clientY - box.top) / cell.height));
    send(`\x1b[<${clientY > lastY ? 64 : 65};${column};${row}M`); // The mouse wheel.
    lastY = clientY;
  });
}
