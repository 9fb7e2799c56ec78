// The scene's text, and those before and after it.

import { recall, remember } from "./storage.js";

const mostSteps = 200;
const mostStoredSteps = 20;

export class History {
  /** @type {string | null} */
  text = null;
  /** @type {string[]} */
  past = [];
  /** @type {string[]} */
  future = [];
  /**
   * The gesture that made the last step, which may still rewrite it.
   * @type {object | null}
   */
  #open = null;

  constructor() {
    const stored = recall("history");
    if (stored) [this.past, this.text, this.future] = stored;
  }

  /**
   * The text from before `gesture` began.
   * @param {object | null} gesture
   */
  before(gesture) {
    return (gesture && gesture === this.#open ? this.past.at(-1) : this.text) ?? "";
  }

  /** @param {string} text @param {object | null} gesture */
  record(text, gesture) {
    if (text === this.text) return;
    if (this.text !== null && !(gesture && gesture === this.#open)) {
      this.past = [...this.past.slice(1 - mostSteps), this.text];
    }
    this.text = text;
    this.future = [];
    this.#open = gesture;
    // A gesture that is back where it began is no step.
    if (text === this.past.at(-1) && gesture) {
      this.past.pop();
      this.#open = null;
    }
    this.#store();
  }

  /** @param {"undo" | "redo"} direction */
  step(direction) {
    const [from, to] = direction === "undo" ? [this.past, this.future] : [this.future, this.past];
    const text = from.pop();
    if (text === undefined || this.text === null) return;
    to.push(this.text);
    this.text = text;
    this.#open = null;
    this.#store();
  }

  #store() {
    const [past, future] = [this.past, this.future].map((texts) => texts.slice(-mostStoredSteps));
    if (!remember("history", [past, this.text, future])) remember("history", [[], this.text, []]);
  }
}
