// Slides each piece from where it lay before a redraw.

import { isCalm } from "./preferences.js";

const SLIDE = { duration: 380, easing: "cubic-bezier(.2, .9, .3, 1)" };

const pieces = () => /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-piece]")]);

/** @param {() => void} redraw */
export function slidingPieces(redraw) {
  if (isCalm() || document.hidden) return redraw();
  const before = new Map(pieces().map((piece) => [piece.dataset.piece, placeOf(piece)]));
  redraw();
  const moves = pieces().map((piece) => {
    const last = before.get(piece.dataset.piece);
    const place = placeOf(piece);
    const { moved, whose } = piece.dataset;
    const arrived = whose && Number(moved) && moved !== last?.moved;
    const score = arrived ? document.querySelector(`[data-seat="${whose}"]`) : null;
    const seat = score?.matches(".mine") ? document.querySelector(".own") : score;
    if (seat) return { piece, to: place.box, from: seat.getBoundingClientRect(), scale: 0.3 };
    if (!last || last.slot === place.slot) return null;
    return { piece, to: place.box, from: last.box, scale: last.box.width / place.box.width };
  });
  for (const move of moves) if (move?.to.width) slide(move);
}

/** Its slot, unlike its box, stays the same while it slides. @param {HTMLElement} piece */
function placeOf(piece) {
  const slot = `${piece.offsetLeft} ${piece.offsetTop} ${piece.closest("section")?.dataset.zone}`;
  return { box: piece.getBoundingClientRect(), slot, moved: piece.dataset.moved };
}

/** @param {{piece: HTMLElement, from: DOMRect, to: DOMRect, scale: number}} move */
function slide({ piece, from, to, scale }) {
  const x = from.x + from.width / 2 - to.x - to.width / 2;
  const y = from.y + from.height / 2 - to.y - to.height / 2;
  piece.animate([{ transform: `translate(${x}px, ${y}px) scale(${scale})` }, {}], SLIDE);
}
