// One of a few values: a switch, or the device's own picker.

import { html } from "../ui.js";

/** @param {{choice: Omit<Wire.Choice, "kind">, choose: (value: string) => void}} props */
export function Choice({ choice: { id, label, options, value, help, fixed }, choose }) {
  const values = options.map(([each]) => each);
  const shared = { id: `choice-${id}`, disabled: fixed, "data-choice": id };
  const control =
    [...values].sort().join() === "off,on"
      ? html`<button ...${shared} class="switch" role="switch" aria-checked=${value === "on"}
          onClick=${() => choose(value === "on" ? "off" : "on")} />`
      : html`<select ...${shared} value=${value}
          onChange=${(/** @type {{target: HTMLSelectElement}} */ e) => choose(e.target.value)}>
          ${options.map(([each, name]) => html`<option value=${each}>${name}</option>`)}
        </select>`;
  return html`<div class="choice">
    <label for=${shared.id}>${label}</label>${control}${help && html`<small>${help}</small>`}
  </div>`;
}
