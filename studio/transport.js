// The play button and the scrubber.

import { part, setText, typedPart } from "./dom.js";
import { icon } from "./icons.js";

/**
 * @param {import("./work.js").Work} work
 * @param {import("./player.js").Player} player
 * @returns {() => void} Shows where the player is.
 */
export function makeTransport(work, player) {
  const [play, clock, scrubber] = [part("play"), part("clock"), typedPart("scrubber", HTMLInputElement)];

  play.addEventListener("click", () => player.setPlaying(!player.isPlaying));
  scrubber.addEventListener("input", () => {
    const frame = scrubber.valueAsNumber;
    player.setPlaying(false);
    player.seek(frame);
  });
  // A scrubber that runs on would slip from under the pointer, and chatter in a screen reader.
  scrubber.addEventListener("pointerdown", () => player.setPlaying(false));
  addEventListener("keydown", (event) => {
    if (event.key !== " " || event.target !== document.body || part("editor").hidden) return;
    event.preventDefault();
    play.click();
  });

  return () => {
    const action = player.isPlaying ? "Pause" : "Play";
    if (play.title !== action) {
      play.title = action;
      play.setAttribute("aria-label", action);
      play.replaceChildren(icon(action.toLowerCase()));
    }
    if (!work.preview) return;
    const [{ frames, fps }, { frame }] = [work.preview, player];
    const time = `${(frame / fps).toFixed(1)} / ${(frames / fps).toFixed(1)} s`;
    setText(clock, time);
    scrubber.style.setProperty("--to", String(frame / Math.max(frames - 1, 1)));
    scrubber.max = String(frames - 1);
    scrubber.value = String(frame);
    scrubber.setAttribute("aria-valuetext", player.isPlaying ? "Playing" : time);
  };
}
