// Nobody scrolls a TV, so whatever is too tall for its place is drawn smaller, and what
// has the screen to itself larger.

import { useLayoutEffect } from "../ui.js";

const STEP = 0.06;
const SMALLEST = 0.5;
const LARGEST = 1.36;

/** @param {boolean} tv */
export function useFitting(tv) {
  useLayoutEffect(() => {
    if (!tv) return;
    fit();
    document.fonts.ready.then(fit);
    addEventListener("resize", fit);
    return () => removeEventListener("resize", fit);
  });
}

function fit() {
  const places = document.querySelectorAll(".column, .asides, .shared");
  for (const place of /** @type {NodeListOf<HTMLElement>} */ (places)) {
    const roomy = place.matches(".shared:not(:has(.room)), .column:only-child");
    for (let zoom = roomy ? LARGEST : 1; zoom > SMALLEST; zoom -= STEP) {
      place.style.setProperty("--zoom", String(zoom));
      if (place.scrollHeight <= place.clientHeight + 1) break;
    }
  }
}
