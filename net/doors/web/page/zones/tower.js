// A stack seen from the side, and the test of a steady hand above it.

import { send } from "../link.js";
import { classes, h, html, seated, useLayoutEffect, useRef } from "../ui.js";

/** @param {{zone: Wire.Tower}} props */
export function Tower({ zone: { base, slabs, held, gauge, fallen } }) {
  const levels = { "--levels": slabs.length + (held ? 2 : 0) };
  return html`
    <div class="room" style=${levels}>
      <div class=${classes("site", { fallen, leftward: !base.white })}>
        <div class="base">${slab(base, 0)}</div>
        <div class="storeys">
          ${slabs.map(slab)}${held && html`<div class="held">${slab(held, 0)}</div>`}
        </div>
      </div>
    </div>
    ${gauge && h(Gauge, { key: slabs.length, gauge })}`;
}

/** @param {Wire.Slab} slab @param {number} level */
function slab({ label, white, seat, name }, level) {
  const style = { ...seated(seat), "--level": level, "--lean": Math.sin(level * 2.4) };
  return html`<p class="slab ${white ? "white" : "gray"}" style=${style}>
    <b>${label}</b>${name && html`<small class="seat">${name}</small>`}
  </p>`;
}

/** @param {{gauge: Wire.Gauge}} props */
function Gauge({ gauge: { sweep, safe } }) {
  const marker = useRef(/** @type {HTMLElement | null} */ (null));
  const sweeping = useRef(/** @type {Animation | undefined} */ (undefined));

  // An animation's time is that of its last frame, so what was seen is what counts.
  function release() {
    const animation = sweeping.current;
    if (!animation || animation.playState === "paused") return;
    if (send({ do: "release", seconds: Number(animation.currentTime) / 1000 })) animation.pause();
  }

  useLayoutEffect(() => {
    sweeping.current = marker.current?.animate(
      { translate: ["0", "100%"] },
      { duration: sweep * 1000, direction: "alternate", iterations: Infinity },
    );
    /** @param {KeyboardEvent} event */
    function onKey(event) {
      if (event.key !== "Enter" || document.querySelector("dialog")) return;
      event.preventDefault();
      if (!event.repeat) release();
    }
    addEventListener("keydown", onKey, true);
    return () => {
      sweeping.current?.cancel();
      removeEventListener("keydown", onKey, true);
    };
  }, [sweep]);

  return html`<button class="gauge" style=${{ "--safe": safe }} onPointerDown=${release} onClick=${release}>
    <span class="track"><span class="safe" /><span ref=${marker} class="marker" /></span>
    Let go!
  </button>`;
}
