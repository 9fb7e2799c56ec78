// The previews: a canvas for each shape, with the layers' handles over it.

import { arrange, viewRequests } from "./arrangement.js";
import { segments } from "./controls.js";
import { element, part } from "./dom.js";
import { Handles } from "./handles.js";
import { Player } from "./player.js";
import { recall, remember } from "./storage.js";
import { makeTransport } from "./transport.js";
import { title } from "./words.js";

export class Stage {
  #work;
  #area = part("views");
  #figures;
  /**
   * A shape's name, or "all".
   * @type {string}
   */
  #choice = recall("shape") ?? "all";

  /**
   * @param {import("./work.js").Work} work
   * @param {() => void} showLayer Opens the chosen layer's settings.
   */
  constructor(work, showLayer) {
    this.#work = work;
    this.#figures = work.start.shapes.map((shape) => {
      const canvas = element("canvas", { role: "img", "aria-label": `${title(shape.name)} preview` });
      const handles = new Handles(work, shape.name, showLayer);
      const frame = element("div", { class: "frame checkered" }, canvas, handles.element);
      const size = element("span", {}, `${shape.width} × ${shape.height}`);
      const caption = element("figcaption", {}, title(shape.name), size);
      const figure = element("figure", { "data-shape": shape.name }, caption, frame);
      this.#area.append(figure);
      return { shape, figure, frame, canvas, handles };
    });

    const names = ["all", ...work.start.shapes.map((shape) => shape.name)];
    const options = names.map((name) => ({ value: name, label: title(name), icon: name }));
    const chooser = segments(options)((name) => {
      this.#choice = String(name);
      remember("shape", name);
      work.refresh();
    });
    chooser.show(this.#choice);
    chooser.input.setAttribute("aria-label", "Shapes to preview");
    part("shapes").append(chooser.element);

    this.player = new Player(work, (preview, pixels) => this.#paint(preview, pixels));
    const showTransport = makeTransport(work, this.player);
    this.player.onChange = () => {
      showTransport();
      this.#showState();
    };
    showTransport();

    work.views = (isSharp) => viewRequests(this.#shapes, this.#layOut(), isSharp);
    work.on("change", () => {
      this.#showState();
      for (const { handles } of this.#figures) handles.showSelection();
    });
    new ResizeObserver(() => {
      this.#layOut();
      work.sharpenSoon();
    }).observe(this.#area);
  }

  /** The shape that is shown alone. */
  get single() {
    return this.#work.start.shapes.find((shape) => shape.name === this.#choice);
  }

  get #shapes() {
    return this.single ? [this.single] : this.#work.start.shapes;
  }

  /** Hides the last picture, when the next is of another scene altogether. */
  clear() {
    delete this.#area.dataset.preview;
  }

  #showState() {
    const isBusy = this.#work.isBusy || this.player.shown !== this.#work.preview;
    this.#area.setAttribute("aria-busy", String(isBusy));
  }

  /** Returns the height of each view that is shown. */
  #layOut() {
    const [shapes, style] = [this.#shapes, getComputedStyle(this.#area)];
    const { name, heights } = arrange(shapes, {
      width: this.#area.clientWidth,
      height: this.#area.clientHeight,
      gap: parseFloat(style.columnGap),
      caption: parseFloat(style.getPropertyValue("--caption")),
    });
    this.#area.dataset.arrangement = name;
    for (const { shape, figure, frame } of this.#figures) {
      const height = heights[shapes.indexOf(shape)];
      figure.hidden = height === undefined;
      if (figure.hidden) continue;
      frame.style.height = `${height}px`;
      figure.style.width = `${Math.round(height * shape.width / shape.height)}px`;
    }
    return heights;
  }

  /** @param {import("./types.js").Preview} preview @param {ArrayBuffer} pixels */
  #paint(preview, pixels) {
    const isNew = preview !== this.player.shown;
    let offset = 0;
    for (const { shape, width, height, boxes } of preview.views) {
      const bytes = new Uint8ClampedArray(pixels, offset, width * height * 4);
      offset += bytes.length;
      const figure = this.#figures.find((each) => each.shape.name === shape);
      if (!figure) continue;
      const { canvas, handles } = figure;
      if (canvas.width !== width || canvas.height !== height) [canvas.width, canvas.height] = [width, height];
      canvas.getContext("2d")?.putImageData(new ImageData(bytes, width, height), 0, 0);
      if (isNew) handles.show(boxes, shape === preview.views[0].shape);
    }
    if (isNew) this.#area.dataset.preview = preview.id;
  }
}
