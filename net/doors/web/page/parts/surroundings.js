// What a zone may need to know beyond itself.

import { createContext } from "../ui.js";

export const Surroundings = createContext({
  settled: true, // The Display answers every input so far.
  tv: false,
  timer: /** @type {Wire.Timer | null} */ (null),
  qr: /** @type {Wire.Shown["qr"]} */ ({}),
});
