// Nobody scrolls a TV, so whatever is too tall for its place is drawn smaller.

import { useLayoutEffect } from "../ui.js";

const STEP = 0.06;
const SMALLEST = 0.5;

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
    for (let zoom = 1; zoom > SMALLEST; zoom -= STEP) {
      place.style.setProperty("--zoom", String(zoom));
      if (place.scrollHeight <= place.clientHeight + 1) break;
    }
  }
}
