// What this browser remembers. Where storage is forbidden, it lasts until a reload.

const held = { name: "", seated: "", tv: "", theme: "auto", motion: "auto", alerts: "both" };
/** @typedef {keyof typeof held} Key */

const prefersCalm = matchMedia("(prefers-reduced-motion: reduce)");
const root = document.documentElement;

/** @param {Key} key */
export const recall = (key) => held[key];

export const isCalm = () => (held.motion === "auto" ? prefersCalm.matches : held.motion === "calm");

/** @param {Key} key @param {string} value */
export function remember(key, value) {
  held[key] = value;
  try {
    localStorage.setItem(key, value);
  } catch {}
  apply();
}

function apply() {
  root.dataset.theme = held.theme;
  root.classList.toggle("calm", isCalm());
  const colour = getComputedStyle(root).getPropertyValue("--background");
  document.querySelector("[name=theme-color]")?.setAttribute("content", colour);
}

try {
  for (const key of /** @type {Key[]} */ (Object.keys(held))) {
    held[key] = localStorage.getItem(key) ?? held[key];
  }
} catch {}
prefersCalm.addEventListener("change", apply);
apply();
