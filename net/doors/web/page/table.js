// The frame around a Display. styles/frame.css places its parts for each shape of screen.

import { send } from "./link.js";
import { useTurnAlert } from "./parts/alerts.js";
import { Dialog } from "./parts/dialog.js";
import { Field } from "./parts/field.js";
import { useFitting } from "./parts/fitting.js";
import { shortcutOf, useKeys } from "./parts/keys.js";
import { Log } from "./parts/log.js";
import { CornerButton, OfferButton } from "./parts/offers.js";
import { phrase } from "./parts/phrase.js";
import { Scores } from "./parts/scores.js";
import { Settings } from "./parts/settings.js";
import { Surroundings } from "./parts/surroundings.js";
import { SandGlass } from "./parts/timer.js";
import { classes, h, html } from "./ui.js";
import { zones } from "./zones/zone.js";

/** @param {{shown: Wire.Shown, tv: boolean, settled: boolean, lost: boolean, errand: string,
 *   errandDone: () => void}} props */
export function Table({ shown, tv, settled, lost, errand, errandDone }) {
  const { display, qr } = shown;
  const { page, panel, timer, banner } = display;
  const surroundings = { settled, qr, timer, tv };
  useKeys(display);
  useTurnAlert(display);
  useFitting(tv);

  const counting = display.zones.some((z) => z.kind === "notice" && z.figure === "countdown");
  const glass = timer && !counting && h(SandGlass, { timer });
  const frame = classes(`frame ${page}`, { urgent: display.urgent, grand: display.grand_timer });
  const status = lost ? "Reconnecting… Your seat is kept." : banner && phrase([banner]);

  return html`<${Surroundings.Provider} value=${surroundings}>
    <main class=${frame} data-asking=${display.asking}>
      <header>
        <div class="titles"><h1>${display.title}</h1><p>${display.detail}</p></div>
        ${glass}
        ${!tv && html`<nav>${display.corner.map((offer) => h(CornerButton, { offer }))}</nav>`}
      </header>
      ${h(Scores, { scores: display.scores, title: display.scores_title })}
      <p class="banner" role="status">${status}</p>
      ${page === "game" ? inPlay(display) : betweenGames(display)}
      ${h(Log, { lines: display.log })}
      ${h(Dock, { display, tv })}
    </main>
    ${panel && h(Panel, { key: panel.id, panel, message: display.message })}
    ${errand === "settings" && h(Settings, { close: errandDone })}
  <//>`;
}

/** @param {string} name @param {string} label @param {import("./ui.js").Markup[]} inside */
const region = (name, label, inside) =>
  inside.length > 0 &&
  html`<div key=${name} class=${name} role="group" aria-label=${label} tabindex="0">${inside}</div>`;

/** What the arrow keys do to a piece in the hand is offered beside the hand.
 * @param {Wire.Display} display */
const steering = ({ zones: all, offers }) =>
  all.some((zone) => zone.role === "hand" && zone.kind === "tiles")
    ? offers.filter((offer) => offer.weight === "minor" && shortcutOf(offer))
    : [];

/** @param {Wire.Display} display */
function inPlay(display) {
  const steers = buttons(steering(display));
  const pad = steers.length ? [html`<div key="steering" class="steering">${steers}</div>`] : [];
  const having = (/** @type {Wire.Zone["role"][]} */ ...roles) =>
    zones(display.zones.filter((zone) => roles.includes(zone.role)));
  return [
    region("asides", "Beside the table", having("aside")),
    region("shared", "The table", having("table")),
    region("own", "Yours", [...having("bench", "hand"), ...pad]),
  ];
}

/** A page to scroll. Whoever reads it is in already, so the ways in come last.
 * @param {Wire.Display} display */
function betweenGames({ zones: all, page, title, guide }) {
  const ways = all.filter((zone) => zone.kind === "invitation");
  const rest = all.filter((zone) => zone.kind !== "invitation");
  const steps = html`<section class="zone guide">
    <h2>How to play</h2><ol>${guide.map((line) => html`<li>${line}</li>`)}</ol>
  </section>`;
  const columns = [
    zones(rest.filter((zone) => zone.role !== "aside")),
    [...zones(rest.filter((zone) => zone.role === "aside")), page === "lobby" && steps],
    zones(ways),
  ];
  const filled = columns.filter((column) => column.some(Boolean));
  return region(
    "between",
    title,
    filled.map((column) => html`<div class="column">${column}</div>`),
  );
}

/** What to do now, and the means to do it, under the thumb.
 * @param {{display: Wire.Display, tv: boolean}} props */
function Dock({ display, tv }) {
  const { page, prompt, message, entry, panel } = display;
  const offers = display.offers.filter((offer) => !steering(display).includes(offer));
  const sends = (/** @type {Wire.Offer} */ offer) => offer.enter && offer.label.length < 13;
  const beside = entry && page === "game" ? offers.find(sends) : undefined;
  const controls = html`<div class="offers">
    ${entry && h(Field, { key: entry.id, entry, offer: beside })}
    ${buttons(offers.filter((offer) => offer !== beside))}
  </div>`;
  return html`<div class="dock">
    <p class="prompt" aria-live="polite">${prompt}</p>
    ${said(panel ? null : message)}
    ${!tv && controls}
  </div>`;
}

/** @param {{panel: Wire.Panel, message: Wire.Span | null}} props */
function Panel({ panel, message }) {
  const footer = [said(message), html`<div class="offers">${buttons(panel.offers)}</div>`];
  const close = () => send({ do: "back" });
  return h(Dialog, { title: panel.title, close, footer }, zones(panel.zones));
}

/** @param {Wire.Span | null} message */
const said = (message) => html`<p class="message" role="alert">${message && phrase([message])}</p>`;

/** @param {Wire.Offer[]} offers */
const buttons = (offers) => offers.map((offer) => h(OfferButton, { key: offer.id, offer }));
