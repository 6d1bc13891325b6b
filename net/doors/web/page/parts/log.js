// What has happened and been said. A phone shows only the end of it.

import { classes, html } from "../ui.js";
import { phrase } from "./phrase.js";

const LINES = 20;

/** @param {{lines: Wire.LogLine[]}} props */
export function Log({ lines }) {
  return html`<div class="log" role="log" aria-label="What has happened">
    ${lines.slice(-LINES).map(
      ({ number, text, meaning, chat }) =>
        html`<p key=${number} class=${classes("", { chat })}>
          ${phrase(text)}${meaning && html` <i class="quiet">${meaning}</i>`}
        </p>`,
    )}
  </div>`;
}
