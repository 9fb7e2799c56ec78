// Plays the preview. The server renders each frame when asked, so the clock picks the frame and a slow
// machine skips some.

import { address, refusal, request } from "./api.js";

/** @typedef {import("./types.js").Preview} Preview */

/** How long playback leaves the processor to a change that is on its way. */
const yieldMilliseconds = 200;
const retryMilliseconds = 1000;

export class Player {
  isPlaying = false;
  /**
   * The preview that is on the canvases.
   * @type {Preview | null}
   */
  shown = null;
  /** Called after each picture, and when playback starts or stops. */
  onChange = () => {};

  #work;
  #paint;
  #isActive = false;
  #shownFrame = -1;
  /** The position in seconds at the time `#since`. */
  #seconds = 0;
  #since = 0;
  #lastIdle = 0;
  #notBefore = 0;
  #tick = 0;
  /** @type {{preview: Preview, control: AbortController} | null} */
  #flight = null;

  /**
   * @param {import("./work.js").Work} work
   * @param {(preview: Preview, pixels: ArrayBuffer) => void} paint
   */
  constructor(work, paint) {
    this.#work = work;
    this.#paint = paint;
    const stillness = matchMedia("(prefers-reduced-motion: reduce)");
    stillness.addEventListener("change", () => stillness.matches && this.setPlaying(false));
    this.setPlaying(!stillness.matches);
    work.on("preview", () => {
      this.#notBefore = 0;
      this.#fetch();
    });
  }

  get frame() {
    const { preview } = this.#work;
    return preview ? Math.floor(this.#position * preview.fps + 1e-6) % preview.frames : 0;
  }

  get #position() {
    return this.#seconds + (this.isPlaying ? (performance.now() - this.#since) / 1000 : 0);
  }

  /**
   * Nothing is fetched while the previews are out of sight.
   * @param {boolean} isActive
   */
  setActive(isActive) {
    this.#isActive = isActive;
    this.#schedule();
  }

  /** @param {boolean} isPlaying */
  setPlaying(isPlaying) {
    const { frame } = this;
    this.isPlaying = isPlaying;
    this.seek(frame);
  }

  /** @param {number} frame */
  seek(frame) {
    this.#seconds = frame / (this.#work.preview?.fps ?? 1);
    this.#since = performance.now();
    this.#schedule();
    this.onChange();
  }

  #schedule() {
    cancelAnimationFrame(this.#tick);
    if (!this.#isActive) return;
    this.#tick = requestAnimationFrame((now) => {
      if (!this.#work.isBusy) this.#lastIdle = now;
      const isYielding = this.#work.isBusy && now - this.#lastIdle < yieldMilliseconds;
      const isBehind = this.shown !== this.#work.preview || this.#shownFrame !== this.frame;
      if (isBehind && !isYielding && !this.#flight && now > this.#notBefore) this.#fetch();
      if (this.isPlaying || (isBehind && this.#work.preview)) this.#schedule();
    });
  }

  async #fetch() {
    const { preview } = this.#work;
    // A mere next frame gives way to a new preview. A new preview's first frame does not, or a quick drag
    // would show none.
    if (!preview || (this.#flight && this.#flight.preview !== this.shown)) return;
    this.#flight?.control.abort();
    const { frame } = this;
    const { signal } = (this.#flight = { preview, control: new AbortController() }).control;
    this.#lastIdle = performance.now();
    try {
      const url = address("frame", { preview: preview.id, frame: String(frame) });
      const pixels = await (await request(url, { signal })).arrayBuffer();
      if (signal.aborted) return;
      this.#paint(preview, pixels);
      [this.shown, this.#shownFrame] = [preview, frame];
    } catch (error) {
      if (signal.aborted) return;
      this.#notBefore = performance.now() + retryMilliseconds;
      const isDropped = refusal(error).status === 410 && preview === this.#work.preview;
      if (isDropped && !this.#work.isBusy) this.#work.refresh();
    }
    this.#flight = null;
    this.onChange();
    if (this.#work.preview !== preview) this.#fetch();
    this.#schedule();
  }
}
