// The browser's own modal dialog. On a phone it is a sheet that rises from below.

import { html, useLayoutEffect, useRef } from "../ui.js";
import { icon } from "./icons.js";

/** @typedef {import("../ui.js").Markup} Markup */

/** @param {{title: string, close: () => void, footer?: Markup, children?: Markup}} props */
export function Dialog({ title, close, footer, children }) {
  const ref = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    const first = dialog?.querySelector("input.needed") ?? dialog?.querySelector(".sheet");
    /** @type {HTMLElement} */ (first).focus();
    return () => dialog?.close(); // It gives the focus back.
  }, []);

  // Only the next Display closes it, so that the two never disagree.
  /** @param {Event} event */
  function cancel(event) {
    event.preventDefault();
    close();
  }

  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => event.key === "Escape" && cancel(event);
  /** @param {Event} event */
  const onClick = (event) => event.target === ref.current && close();

  return html`<dialog ref=${ref} aria-label=${title} ...${{ onCancel: cancel, onKeyDown, onClick }}>
    <header>
      <h2>${title}</h2>
      <button class="round" aria-label="Close" onClick=${close}>${icon("close")}</button>
    </header>
    <div class="sheet" tabindex="0" role="group" aria-label=${title}>${children}</div>
    <footer>${footer}</footer>
  </dialog>`;
}
