// A laptop's keyboard. Typing goes to the field from anywhere, and offers have their shortcuts.

import { send } from "../link.js";
import { useLayoutEffect } from "../ui.js";

// By the names that offers use. Tab and the function keys stay the browser's.
/** @type {Record<string, [key: string, sign: string]>} */
const SHORTCUTS = {
  left: ["ArrowLeft", "←"],
  right: ["ArrowRight", "→"],
  up: ["ArrowUp", "↑"],
  down: ["ArrowDown", "↓"],
};

/** @param {Wire.Offer} offer */
export const shortcutOf = (offer) => offer.keys.map((key) => SHORTCUTS[key]?.[1]).find(Boolean);

/** @param {Wire.Display} display */
export function useKeys({ offers, entry }) {
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    function onKey(event) {
      const taken = event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey;
      if (taken || document.querySelector("dialog")) return;
      const onControl = /** @type {Element} */ (event.target).closest(
        "button, input, [role=button]",
      );
      const offer = offers.find((each) =>
        event.key === "Enter"
          ? each.enter && !onControl && !entry
          : each.keys.some((key) => SHORTCUTS[key]?.[0] === event.key),
      );
      if (offer || event.key === "Escape") {
        event.preventDefault();
        send(offer ? { do: "press", offer: offer.id } : { do: "back" });
      } else if (/^(\S|Backspace)$/u.test(event.key) || (event.key === "Enter" && !onControl)) {
        if (!(event.target instanceof HTMLSelectElement)) document.querySelector("input")?.focus();
      }
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [offers, entry]);
}
