// Applies a diff. Its forms are described in net/protocol/diff.py.

const WHOLE = 0;

/** The new value. The old one is left as it was.
 * @param {any} old @param {any} change @returns {any} */
export function patch(old, change) {
  if (change === null || typeof change !== "object") return change;
  if (!Array.isArray(change)) {
    const changed = Object.entries(change).map(([key, inner]) => [key, patch(old[key], inner)]);
    return { ...old, ...Object.fromEntries(changed) };
  }
  if (change[0] === WHOLE) return change[1];
  const [, start, stop, tail, ...edits] = change;
  const items = [...old.slice(start, stop), ...tail];
  for (let at = 0; at < edits.length; at += 2) {
    items[edits[at]] = patch(items[edits[at]], edits[at + 1]);
  }
  return items;
}
