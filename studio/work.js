// The work, which is one YAML text, and the way from a change to its preview.
//
// The server patches the text, so edits go one request at a time, each on the result of the last. Of a
// gesture's changes only the newest waits. Changes are previewed small, and again at full size once they
// stop; that last request is abandoned as soon as something else changes.

import { address, pause, post, refusal } from "./api.js";
import { endGesture, isPointerHeld } from "./gesture.js";
import { History } from "./history.js";
import { recall, remember } from "./storage.js";

/**
 * @typedef {import("./types.js").Problem} Problem
 * @typedef {import("./types.js").Edit} Edit
 * @typedef {import("./gesture.js").Gesture} Gesture
 * @typedef {{problems: Problem[], notice?: string | null}} Outcome
 * @typedef {{edits: Edit[], gesture: Gesture | null, finish: (outcome: Outcome) => void}} Change
 * @typedef {"preview" | "change"} Topic A new picture to fetch; anything else that the page shows.
 */

const restMilliseconds = 400;

export class Work {
  history = new History();
  /**
   * The last good one.
   * @type {import("./types.js").Preview | null}
   */
  preview = null;
  /**
   * Why the text has no preview.
   * @type {Problem[]}
   */
  problems = [];
  /** @type {Problem[]} */
  warnings = [];
  /**
   * The address of the chosen layer, or null for the scene itself.
   * @type {string | null}
   */
  selection = null;
  /**
   * What to render; the stage knows.
   * @type {(isSharp: boolean) => import("./types.js").ViewRequest[]}
   */
  views = () => [];

  #client = String(crypto.getRandomValues(new Uint32Array(1))[0]);
  /**
   * The first is in flight.
   * @type {Change[]}
   */
  #queue = [];
  /**
   * The control that made the last change.
   * @type {Element | null}
   */
  #author = null;
  #sharpening = new AbortController();
  #restTimer = 0;
  /** @type {Record<Topic, (() => void)[]>} */
  #listeners = { preview: [], change: [] };
  /** @type {(() => void)[]} */
  #waiters = [];

  /** @param {import("./types.js").Start} start */
  constructor(start) {
    this.start = start;
    /** @type {string} */
    this.date = recall("date") ?? start.today;
  }

  get text() {
    return this.history.text ?? "";
  }

  get isBusy() {
    return this.#queue.length > 0;
  }

  /** @param {Topic} topic @param {() => void} listener */
  on(topic, listener) {
    this.#listeners[topic].push(listener);
  }

  /**
   * Whether a control knows better than the preview what it should show.
   * @param {Element} control
   */
  isUsing(control) {
    if (this.#queue.some((change) => change.gesture?.source === control)) return true;
    return this.#author === control && control.contains(document.activeElement);
  }

  /**
   * Resolves once every change so far is in the text.
   * @returns {Promise<void>}
   */
  async settled() {
    if (this.#queue.some((change) => change.edits.length > 0)) {
      await new Promise((resume) => this.#waiters.push(() => resume(null)));
    }
  }

  /**
   * A gesture's edits are made on the text from its start, so each must say all that the gesture has done.
   * @param {Edit[]} edits
   * @param {Gesture | null} gesture
   * @returns {Promise<Outcome>}
   */
  edit(edits, gesture = null) {
    this.#author = gesture?.source ?? null;
    return new Promise((finish) => this.#enqueue({ edits, gesture, finish }));
  }

  /**
   * Takes a whole text at once, valid or not.
   * @param {string} text
   * @param {Gesture | null} gesture
   */
  replace(text, gesture = null) {
    this.#author = gesture?.source ?? null;
    this.history.record(text, gesture);
    this.refresh();
  }

  /** @param {"undo" | "redo"} direction */
  async step(direction) {
    await this.settled();
    endGesture();
    this.#author = null;
    this.history.step(direction);
    this.refresh();
  }

  /** @param {string} date */
  setDate(date) {
    this.date = date;
    remember("date", date);
    this.refresh();
  }

  /** @param {string | null} layer */
  select(layer) {
    this.selection = layer;
    this.#tell("change");
  }

  refresh() {
    if (this.history.text !== null) this.#enqueue({ edits: [], gesture: null, finish: () => {} });
  }

  /** Asks for the preview at full size, once nothing has changed for a moment. */
  sharpenSoon() {
    clearTimeout(this.#restTimer);
    this.#restTimer = setTimeout(() => this.#sharpen(), restMilliseconds);
  }

  /** @param {Topic} topic */
  #tell(topic) {
    for (const listener of this.#listeners[topic]) listener();
  }

  /** @param {Change} change */
  #enqueue(change) {
    this.#sharpening.abort();
    const last = this.#queue.length > 1 ? this.#queue.at(-1) : undefined;
    const isSuperseded = last?.edits.length === 0 || (change.gesture && last?.gesture === change.gesture);
    if (isSuperseded) this.#queue.pop()?.finish({ problems: [] });
    if (this.#queue.push(change) === 1) this.#drain();
    this.#tell("change");
  }

  async #drain() {
    while (this.isBusy) {
      const [change, shown] = [this.#queue[0], this.preview];
      const outcome = await this.#send(change);
      if (outcome) this.#queue.shift();
      // The picture is asked for first, and the panels catch up while it is on its way.
      if (this.preview !== shown) this.#tell("preview");
      if (outcome) change.finish(outcome);
      queueMicrotask(() => this.#tell("change"));
    }
    for (const resume of this.#waiters.splice(0)) resume();
    this.sharpenSoon();
  }

  /** @param {Change} change @returns {Promise<Outcome | null>} Null when it must be sent again. */
  async #send({ edits, gesture }) {
    const [before, text] = [this.text, this.history.before(gesture)];
    let reply;
    try {
      reply = await this.#post(text, edits, this.views(false));
    } catch (error) {
      const { status, problems } = refusal(error);
      if (status === 503 || status === 409) return pause(100).then(() => null);
      if (edits.length === 0 && status !== 0) this.problems = problems;
      return { problems };
    }
    const isOvertaken = this.text !== before;
    if (edits.length > 0) {
      if (isOvertaken) return null;
      if (!reply.preview && reply.text === text) return reply;
      this.history.record(reply.text, gesture);
    }
    if (!isOvertaken) [this.problems, this.warnings] = [reply.problems, reply.warnings ?? []];
    if (reply.preview) remember("good", reply.text);
    this.preview = reply.preview ?? this.preview ?? await this.#previewFromBeforeReload();
    return reply;
  }

  async #previewFromBeforeReload() {
    const text = recall("good");
    return text ? this.#post(text, [], this.views(false)).then((reply) => reply.preview, () => null) : null;
  }

  async #sharpen() {
    if (this.isBusy || !this.preview || this.problems.length > 0) return;
    if (isPointerHeld()) return this.sharpenSoon();
    const [wanted, shown] = [this.views(true), this.preview.views];
    const isClose = wanted.every(({ height }, index) => Math.abs(height - shown[index]?.height) < 8);
    if (isClose) return;
    this.#sharpening.abort();
    const { signal } = (this.#sharpening = new AbortController());
    // If this fails, the small preview stays.
    const reply = await this.#post(this.text, [], wanted, signal).catch(() => null);
    if (!reply?.preview || signal.aborted) return;
    this.preview = reply.preview;
    this.#tell("preview");
  }

  /**
   * @param {string} text
   * @param {Edit[]} edits
   * @param {import("./types.js").ViewRequest[]} views
   * @param {AbortSignal} [signal]
   * @returns {Promise<import("./types.js").SceneReply>}
   */
  #post(text, edits, views, signal) {
    return post(address("scene"), { text, edits, views, date: this.date, client: this.#client }, signal);
  }
}
