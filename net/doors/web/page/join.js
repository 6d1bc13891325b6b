// The form: a name and the code, or for the TV the code alone.

import { knock } from "./link.js";
import { recall, remember } from "./preferences.js";
import { html, seated, useEffect, useLayoutEffect, useRef, useState } from "./ui.js";

const NO_ANSWER = "The table does not answer. Is it still open, and are you on the same Wi-Fi?";

/** @param {{tv: boolean, message: string, code: string,
 *   joined: (name: string, code: string) => void}} props */
export function Join({ tv, joined, ...start }) {
  const [name, setName] = useState(tv ? "" : recall("name"));
  const [code, setCode] = useState(start.code);
  const [asksCode, setAsksCode] = useState(!code);
  const [message, setMessage] = useState(start.message);
  const [busy, setBusy] = useState(false);
  const form = useRef(/** @type {HTMLFormElement | null} */ (null));

  /** @param {Event} [event] */
  async function submit(event) {
    event?.preventDefault();
    setBusy(true);
    const answer = await knock({ name, code, watch: tv });
    if (answer?.ok) {
      if (!tv) remember("name", answer.text);
      return joined(answer.text, code);
    }
    setBusy(false);
    setMessage(answer?.text ?? NO_ANSWER);
    if (answer?.status === 403) setAsksCode(true);
  }

  useLayoutEffect(() => {
    const fields = [...(form.current?.querySelectorAll("input") ?? [])];
    fields.find((field) => !field.value)?.focus();
  }, [asksCode]);
  useEffect(() => {
    if (tv && code && !message) submit();
  }, []);

  /** @param {(text: string) => void} set */
  const typing = (set) => (/** @type {{target: HTMLInputElement}} */ e) => set(e.target.value);
  const nameField = html`<label>Your name
    <input name="name" required maxlength="16" autocomplete="nickname" autocapitalize="words"
      spellcheck=${false} enterkeyhint="go" value=${name} onInput=${typing(setName)} />
  </label>`;
  const codeField = html`<label>Join code
    <input name="code" maxlength="200" autocomplete="off" autocapitalize="none" autocorrect=${false}
      spellcheck=${false} enterkeyhint="go" placeholder="three words, from the host"
      value=${code} onInput=${typing(setCode)} />
  </label>`;

  return html`<main class="join">
    <h1 class="logo" aria-label="wordparty">
      <span>${[..."WORD"].map((letter, at) => html`<b style=${{ "--order": at }}>${letter}</b>`)}</span>
      <span>${[..."party"].map((letter, at) => html`<i style=${{ ...seated(at), "--order": at + 4 }}>${letter}</i>`)}</span>
    </h1>
    <form ref=${form} onSubmit=${submit}>
      ${tv && html`<p>This screen will show the table to the room. It takes no seat.</p>`}
      <p class="message bad" role="alert">${message}</p>
      ${!tv && nameField}
      ${asksCode && codeField}
      <button class="button main" disabled=${busy}>Join</button>
    </form>
    <small>This page is not encrypted: anyone listening on this network can read the code.</small>
  </main>`;
}
