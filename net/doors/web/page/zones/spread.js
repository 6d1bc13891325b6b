// Many tiles: as hexagons where they can be read, and otherwise as strips of their pairs.

import { tapping } from "../parts/offers.js";
import { Surroundings } from "../parts/surroundings.js";
import { looseTile, worth } from "../parts/tile.js";
import { classes, html, seated, useContext, useLayoutEffect, useRef, useSize } from "../ui.js";

const LEAST_WIDTH = 84;
const TALLNESS = 0.95;

/** @param {{zone: Wire.Spread}} props */
export function Spread({ zone: { tiles } }) {
  const { tv } = useContext(Surroundings);
  const room = useRef(/** @type {HTMLElement | null} */ (null));
  const { width, height } = useSize(room);
  const byRows = tiles.map((_, at) =>
    Math.min(width / Math.ceil(tiles.length / (at + 1)), height / (at + 1) / TALLNESS),
  );
  const size = Math.floor(Math.max(0, ...byRows));
  const lit = tiles.filter((tile) => tile.lit.length);
  const litIds = lit.map((tile) => tile.id).join();
  useLayoutEffect(() => {
    if (litIds) room.current?.scrollTo(0, 0);
  }, [litIds]);

  // The tiles that the typed word can use come to the top, where a keyboard cannot hide them.
  const inOrder = [...lit, ...tiles.filter((tile) => !tile.lit.length)];
  const column = (/** @type {boolean} */ white) =>
    html`<div>${inOrder.filter((tile) => tile.white === white).map(strip)}</div>`;
  const inside =
    tv || size >= LEAST_WIDTH
      ? html`<div class="pieces" style=${{ "--size": `${size}px` }}>${tiles.map(looseTile)}</div>`
      : html`<div class="strips">${column(true)}${column(false)}</div>`;
  return html`<div ref=${room} class="room many" tabindex="0">${inside}</div>`;
}

/** @param {Wire.Tile} tile */
function strip({ id, white, rims, turn, lit, mark, whose, chosen, ringed, faded, tap }) {
  const glows = (/** @type {number} */ index) => lit.includes((index + turn) % 6);
  const pairs = rims.map(({ pair, points }, index) => {
    const names = classes("", { glows: glows(index) });
    // Every face has a blank, so one is shown only while a word uses it.
    return (
      (pair || glows(index)) &&
      html`<b class=${names} style=${worth(points)}>${pair || "··"}<sub>${points}</sub></b>`
    );
  });
  const names = classes(`strip ${white ? "white" : "gray"}`, { chosen, ringed, faded });
  return html`<${tap ? "button" : "p"} key=${id} class=${names} style=${seated(whose)}
    ...${tap ? tapping(id) : {}}><i>${mark}</i>${pairs}<//>`;
}
