// Four-letter words on two tiles that meet in the middle.

import { tapping } from "../parts/offers.js";
import { phrase } from "../parts/phrase.js";
import { classes, html } from "../ui.js";

/** @param {{zone: Wire.Words}} props */
export function Words({ zone: { words, lead } }) {
  return html`
    ${lead.length > 0 && html`<p class="lead">${phrase(lead)}</p>`}
    <div class=${classes("tile-words", { single: words.length === 1 })}>${words.map(word)}</div>`;
}

/** @param {Wire.TileWord} word */
function word({ id, halves, made, tap }) {
  const spelt = halves.map((half) => half.letters).join("");
  const drawn = halves.map(({ letters, white, blank }) => {
    const names = classes(`half ${white ? "white" : "gray"}`, { blank, empty: !letters });
    return html`<b class=${names}>${[0, 1].map((at) => html`<i>${letters[at]}</i>`)}</b>`;
  });
  return html`<${tap ? "button" : "div"} key=${id} class=${classes("tile-word", { made })}
    aria-label=${spelt || "No word yet"} ...${tap ? tapping(id) : { role: "img" }}>${drawn}<//>`;
}
