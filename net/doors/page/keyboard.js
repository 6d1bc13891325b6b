// Keys for a touch screen. The phone's own keyboard would hide the game, and has no Esc or arrows.

const NAMED = {
  Escape: ["Esc", "\x1b"],
  Tab: ["Tab", "\t"],
  Left: ["←", "\x1b[D"],
  Up: ["↑", "\x1b[A"],
  Down: ["↓", "\x1b[B"],
  Right: ["→", "\x1b[C"],
  Backspace: ["⌫", "\x7f"],
  Space: ["space", " "],
  Enter: ["Enter", "\r"],
  Shift: ["⇧"],
  Symbols: ["more"],
  Letters: ["abc"],
};
const FUNCTIONS = ["OP", "OQ", "OR", "OS", "[15~", "[17~", "[18~", "[19~", "[20~", "[21~"].map(
  (sequence, index) => {
    const key = `F${index + 1}`;
    NAMED[key] = [key, `\x1b${sequence}`];
    return key;
  },
);
const LETTERS = [
  ["Escape", "Tab", "Left", "Up", "Down", "Right"],
  [..."1234567890"],
  [..."qwertyuiop"],
  [..."asdfghjkl'"],
  ["Shift", ..."zxcvbnm", "Backspace"],
  ["Symbols", "?", "Space", "!", "Enter"],
];
const SYMBOLS = [
  FUNCTIONS,
  [...'.,-:/()+*"'],
  [..."áàâäãéèêëç"],
  [..."íìîïóòôöõñ"],
  ["Shift", ..."úùûüßœ@", "Backspace"],
  ["Letters", "?", "Space", "!", "Enter"],
];

export function showKeyboard(holder, send, rows = LETTERS, shifted = false) {
  const label = (key) => NAMED[key]?.[0] ?? (shifted && key !== "ß" ? key.toUpperCase() : key);

  function press(key) {
    if (key === "Shift") return showKeyboard(holder, send, rows, !shifted);
    if (key === "Symbols") return showKeyboard(holder, send, SYMBOLS);
    if (key === "Letters") return showKeyboard(holder, send);
    send(NAMED[key]?.[1] ?? label(key));
    if (shifted) showKeyboard(holder, send, rows);
  }

  function button(key) {
    const element = document.createElement("button");
    element.textContent = label(key);
    element.setAttribute("aria-label", key);
    element.classList.toggle("named", key in NAMED);
    if (key === "Shift") element.setAttribute("aria-pressed", shifted);
    // On the way down, so that quick thumbs lose no letters.
    element.addEventListener("pointerdown", (event) => {
      event.preventDefault();
      press(key);
    });
    return element;
  }

  holder.replaceChildren(
    ...rows.map((keys) => {
      const row = document.createElement("div");
      row.append(...keys.map(button));
      return row;
    }),
  );
}
