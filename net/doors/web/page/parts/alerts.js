// Makes your turn hard to miss: a chime, a buzz and the tab's title.

import { recall } from "../preferences.js";
import { useEffect } from "../ui.js";

/** @type {AudioContext | undefined} */
let audio;

// A browser allows sound only once the page has been touched.
function allowSound() {
  if (!["both", "sound"].includes(recall("alerts"))) return;
  audio ??= window.AudioContext && new AudioContext();
  audio?.resume();
}
addEventListener("click", () => setTimeout(allowSound, 300));

/** @param {AudioContext} context */
function chime(context) {
  [659, 880].forEach((frequency, index) => {
    const start = context.currentTime + index * 0.11;
    const note = new OscillatorNode(context, { type: "triangle", frequency });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + 0.4);
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(start + 0.4);
  });
}

export function alertPlayer() {
  const wanted = recall("alerts");
  if (audio?.state === "running" && ["both", "sound"].includes(wanted)) chime(audio);
  const touched = navigator.userActivation?.hasBeenActive;
  if (touched && ["both", "buzz"].includes(wanted)) navigator.vibrate?.([60, 50, 60]);
}

/** @param {Wire.Display} display */
export function useTurnAlert({ urgent, title }) {
  useEffect(() => {
    if (urgent) alertPlayer();
  }, [urgent]);
  useEffect(() => {
    document.title = `${urgent ? "● Your move · " : ""}${title} · wordparty`;
  }, [urgent, title]);
}
