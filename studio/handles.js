// The outlines over one preview, by which layers are chosen, dragged and nudged.

import { element, setChildren, setText, typedPart } from "./dom.js";
import { gestureOn } from "./gesture.js";
import { findLayer, layerName } from "./layers.js";
import { report } from "./notices.js";

/**
 * @typedef {import("./types.js").Box} Box
 * @typedef {{button: HTMLButtonElement, tag: HTMLElement, box: Box}} Handle
 */

/** In pixels on screen. */
const [dragThreshold, snapDistance] = [3, 5];
/** @type {Record<string, number[] | undefined>} */
const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Handles {
  element = element("div", { class: "handles" });

  #work;
  #shape;
  #showLayer;
  #isFirst = false;
  /** @type {Map<string, Handle>} */
  #handles = new Map();
  /** @type {Handle | null} */
  #dragged = null;

  /** @param {import("./work.js").Work} work @param {string} shape @param {() => void} showLayer */
  constructor(work, shape, showLayer) {
    this.#work = work;
    this.#shape = shape;
    this.#showLayer = showLayer;
    this.element.addEventListener("pointerdown", ({ target }) => {
      if (target === this.element) work.select(null);
    });
  }

  /** @param {Box[]} boxes @param {boolean} isFirst Whether this is the first of the views. */
  show(boxes, isFirst) {
    this.#isFirst = isFirst;
    this.#handles = new Map(boxes.map((box) => [box.layer, this.#handles.get(box.layer) ?? this.#make(box)]));
    // Small layers lie on top, or a large one would keep the pointer from them.
    const bySize = [...boxes].sort((one, other) => other.width * other.height - one.width * one.height);
    bySize.forEach((box, rank) => {
      const [handle, layer] = [this.#handles.get(box.layer), findLayer(this.#work.preview, box.layer)];
      if (!handle || !layer) return;
      handle.box = box;
      handle.button.style.zIndex = String(rank);
      handle.button.setAttribute("aria-label", `Move ${layerName(layer)} in the ${this.#shape} preview`);
      setText(handle.tag, layerName(layer));
      if (handle !== this.#dragged) place(handle.button, box);
    });
    setChildren(this.element, [...this.#handles.values()].map((handle) => handle.button));
    this.showSelection();
  }

  /** Tab stops at the chosen layer, and at the logo and text of the first view. */
  showSelection() {
    const { selection, preview } = this.#work;
    for (const [layer, { button }] of this.#handles) {
      const isBrand = layer === preview?.brand.logoLayer || layer === preview?.brand.textLayer;
      button.classList.toggle("chosen", layer === selection);
      button.tabIndex = layer === selection || (isBrand && this.#isFirst) ? 0 : -1;
    }
  }

  /** @param {Box} box @returns {Handle} */
  #make(box) {
    const tag = element("span");
    const attributes = { type: "button", "data-layer": box.layer, "aria-describedby": "move-help" };
    const button = element("button", attributes, tag);
    const handle = { button, tag, box };
    button.addEventListener("focus", () => this.#work.select(box.layer));
    button.addEventListener("pointerdown", (event) => event.button === 0 && this.#drag(handle, event));
    // Enter clicks with a count of 0, and a double click with 2.
    button.addEventListener("click", (event) => event.detail !== 1 && this.#showLayer());
    this.#listenForNudges(handle);
    return handle;
  }

  /** @param {Handle} handle @param {PointerEvent} press */
  #drag(handle, press) {
    const { button, box } = handle;
    const { width, height } = this.element.getBoundingClientRect();
    const listening = new AbortController();
    const gesture = gestureOn(button);
    button.focus({ preventScroll: true });
    button.setPointerCapture(press.pointerId);
    button.addEventListener("pointermove", (event) => {
      const [across, down] = [event.clientX - press.clientX, event.clientY - press.clientY];
      if (!this.#dragged && Math.hypot(across, down) < dragThreshold) return;
      this.#dragged = handle;
      const toMiddle = 0.5 - box.x - box.width / 2;
      const isCentred = !event.altKey && Math.abs(across - toMiddle * width) < snapDistance;
      const [x, y] = [isCentred ? toMiddle : across / width, down / height];
      this.element.classList.toggle("centred", isCentred);
      place(button, { ...box, x: box.x + x, y: box.y + y });
      this.#move(box, x, y, gesture);
    }, { signal: listening.signal });
    button.addEventListener("lostpointercapture", () => {
      listening.abort();
      this.#dragged = null;
      this.element.classList.remove("centred");
      if (!this.#work.isBusy) place(button, handle.box);
    }, { signal: listening.signal });
  }

  /** @param {Handle} handle */
  #listenForNudges(handle) {
    /** @type {{gesture: object | null, x: number, y: number}} */
    let total = { gesture: null, x: 0, y: 0 };
    handle.button.addEventListener("keydown", (event) => {
      if (event.key === "Escape") this.#work.select(null);
      const arrow = arrows[event.key];
      if (!arrow || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      const [gesture, pixels] = [gestureOn(handle.button), event.shiftKey ? 10 : 1];
      if (gesture !== total.gesture) total = { gesture, x: 0, y: 0 };
      total.x += arrow[0] * pixels / this.element.clientWidth;
      total.y += arrow[1] * pixels / this.element.clientHeight;
      this.#move(handle.box, total.x, total.y, gesture);
    });
  }

  /**
   * @param {Box} box
   * @param {number} x As a fraction of the view, since the gesture began.
   * @param {number} y
   * @param {import("./gesture.js").Gesture} gesture
   */
  #move({ layer, basis: [a, b, c, d] }, x, y, gesture) {
    const shape = typedPart("move-scope", HTMLSelectElement).value === "one" ? this.#shape : null;
    this.#work.edit([{ op: "move", layer, by: [a * x + b * y, c * x + d * y], shape }], gesture).then(report);
  }
}

/** @param {HTMLElement} button @param {Box} box */
function place({ style }, { x, y, width, height }) {
  [style.left, style.top, style.width, style.height] = [x, y, width, height].map((part) => `${part * 100}%`);
}
