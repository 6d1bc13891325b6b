import { phrase } from "../parts/phrase.js";
import { html, useEffect, useRef } from "../ui.js";

/** @param {{zone: Wire.Prose}} props */
export function Prose({ zone: { paragraphs, from_end } }) {
  const text = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    if (from_end) text.current?.scrollTo(0, text.current.scrollHeight);
  }, [paragraphs, from_end]);
  return html`<div ref=${text} ...${from_end ? { class: "from-end", tabindex: 0 } : {}}>
    ${paragraphs.map((paragraph) => html`<p>${phrase(paragraph)}</p>`)}
  </div>`;
}
