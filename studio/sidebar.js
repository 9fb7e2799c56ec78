// The tabs beside the stage. Only the open one is kept up to date.

import { designPanel } from "./design-panel.js";
import { indexAfterKey, part } from "./dom.js";
import { layersPanel } from "./layers-panel.js";
import { announce, dismiss } from "./notices.js";
import { recall, remember } from "./storage.js";
import { weatherPanel } from "./weather-panel.js";
import { located } from "./words.js";
import { YAMLPanel } from "./yaml-panel.js";

const names = ["design", "layers", "weather", "yaml"];

export class Sidebar {
  #work;
  #yaml;
  #open = "design";
  /** @type {Record<string, import("./field.js").Piece[]>} */
  #panels;

  /** @param {import("./work.js").Work} work */
  constructor(work) {
    this.#work = work;
    this.#yaml = new YAMLPanel(work);
    this.#panels = { design: designPanel(work), layers: layersPanel(work), weather: weatherPanel(work) };
    for (const [name, pieces] of Object.entries(this.#panels)) {
      part(`${name}-panel`).append(...pieces.map((piece) => piece.element));
    }
    names.forEach((name, index) => {
      part(`${name}-tab`).addEventListener("click", () => this.open(name));
      part(`${name}-tab`).addEventListener("keydown", (event) => {
        const next = names[indexAfterKey(event.key, index, names.length, ["ArrowLeft", "ArrowRight"])];
        if (!next) return;
        event.preventDefault();
        this.open(next);
        part(`${next}-tab`).focus();
      });
    });
    work.on("change", () => this.#show());
    // A field that was left shows its value as the scene has it.
    part("sidebar").addEventListener("focusout", () => setTimeout(() => this.#show()));
    this.open(recall("tab") ?? "design");
  }

  /** @param {string} chosen */
  open(chosen) {
    this.#open = chosen;
    remember("tab", chosen);
    document.body.dataset.tab = chosen;
    for (const name of names) {
      part(`${name}-tab`).setAttribute("aria-selected", String(name === chosen));
      part(`${name}-tab`).tabIndex = name === chosen ? 0 : -1;
      part(`${name}-panel`).hidden = name !== chosen;
    }
    this.#show();
  }

  #show() {
    const { preview, problems, warnings } = this.#work;
    part("sidebar").classList.toggle("empty", !preview);
    part("yaml-tab").classList.toggle("bad", problems.length > 0);
    part("yaml-tab").classList.toggle("doubtful", warnings.length > 0);
    if (this.#open === "yaml") this.#yaml.show();
    else if (preview) for (const piece of this.#panels[this.#open]) piece.show(preview);

    if (problems.length === 0 || this.#open === "yaml") return dismiss("invalid");
    const showProblem = () => {
      this.open("yaml");
      this.#yaml.goTo(problems[0]);
    };
    announce("invalid", {
      heading: preview ? "The scene has an error. This is its last good picture" : "The scene has an error",
      detail: located(problems[0]),
      isBad: true,
      actions: { "Show it": showProblem },
    });
  }
}
