import { send } from "../link.js";
import { Choice } from "../parts/choice.js";
import { Field } from "../parts/field.js";
import { h } from "../ui.js";

/** @param {{zone: Wire.Form}} props */
export function Form({ zone }) {
  return zone.fields.map((field) => {
    const key = field.id;
    if (field.kind === "entry") return h(Field, { key, entry: field, labelled: true });
    const choose = (/** @type {string} */ value) => send({ do: "choose", choice: key, value });
    return h(Choice, { key, choice: field, choose });
  });
}
