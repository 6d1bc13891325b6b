// Text whose parts have meanings. It only ever becomes text nodes.

import { classes, html, seated } from "../ui.js";

/** @param {Wire.Phrase} spans */
export const phrase = (spans) =>
  spans.map(({ text, stress, seat }) => {
    if (stress === "plain" && seat === null) return text;
    const names = classes(stress, { seat: seat !== null });
    return html`<span class=${names} style=${seated(seat)}>${text}</span>`;
  });

/** @param {Wire.Phrase} spans */
export const unstressed = (spans) => spans.map((span) => span.text).join("");
