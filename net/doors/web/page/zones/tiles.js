import { phrase } from "../parts/phrase.js";
import { looseTile } from "../parts/tile.js";
import { classes, html, widthToFit } from "../ui.js";

const TALLNESS = 0.95;
const FEW = 8;

/** @param {{zone: Wire.Tiles}} props */
export function Tiles({ zone: { runs } }) {
  const across = Math.max(1, ...runs.map((run) => run.tiles.length));
  const labelled = runs.some((run) => run.label.length);
  const faces = across > 1;
  const run = widthToFit(runs.length, TALLNESS / across, labelled && !faces ? "1.4rem" : "0px");
  const fit = `calc((${run} - 0.5rem) / ${across})`;
  const many = runs.length * across > FEW;
  return html`<div class=${classes("room", { many, faces, crowded: !many && runs.length * across > 4 })} style=${{ "--fit": fit, "--across": across, "--runs": runs.length }}
    tabindex=${many ? 0 : null}>
    <div class="pieces"><div class="runs">
      ${runs.map(
        ({ tiles, label }) => html`<div key=${tiles[0]?.id} class="run">
          ${tiles.map(looseTile)}${labelled && html`<p>${phrase(label)}</p>`}
        </div>`,
      )}
    </div></div>
  </div>`;
}
