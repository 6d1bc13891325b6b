// A letter card with two sides. Its size is the `--size` of what holds it.

import { classes, html, seated } from "../ui.js";
import { tapping } from "./offers.js";

/** @param {Wire.Card} card */
function spoken({ side, letter, points, number, wild }) {
  const name = letter === "?" ? "Wild card" : letter + (wild ? ", wild" : "");
  if (side === "back") return `Face-down card ${number}${letter ? `, you saw ${name}` : ""}`;
  if (side === "missing") return `${name}, missing`;
  return points === null ? name : `${name}, ${points} point${points === 1 ? "" : "s"}`;
}

/** @param {Wire.Card} card */
export function card(card) {
  const { id, letter, points, side, number, wild, lit, good, whose, moved, tap } = card;
  if (side === "gap") return html`<div key=${id} class="card gap"><div class="sides" /></div>`;
  const names = classes(`card ${side}`, { wild, raised: lit, counts: good, owned: whose !== null });
  const touch = tap
    ? html`<button class="touch" aria-label=${spoken(card)} aria-pressed=${lit} ...${tapping(id)} />`
    : html`<span class="unseen">${spoken(card)}</span>`;
  return html`<div key=${id} class=${names} style=${seated(whose)}
    data-piece=${id} data-moved=${moved} data-whose=${whose}>
    <div class="sides" aria-hidden="true">
      <div class="front">
        ${side !== "back" && html`<b>${letter}</b><i>${"!".repeat(points ?? 0)}</i>`}
      </div>
      <div class="reverse">
        ${side === "back" && number && html`<b>${number}</b>`}
        ${side === "back" && letter && html`<i>${letter}</i>`}
      </div>
    </div>
    ${touch}
  </div>`;
}
