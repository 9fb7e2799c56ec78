// The presets to start from.

import { address } from "./api.js";
import { button, element, part } from "./dom.js";
import { title } from "./words.js";

/** @typedef {import("./types.js").Preset} Preset */

/** These lead, in large. */
const featured = ["splash", "christmas"];

/** @param {Preset[]} presets @param {(preset: Preset) => void} choose */
export function fillGallery(presets, choose) {
  const rank = (/** @type {Preset} */ { name }) => [...featured, name].indexOf(name);
  const cards = [...presets].sort((one, other) => rank(one) - rank(other)).map((preset) => {
    const src = address("thumbnail", { preset: preset.name });
    const picture = element("img", { src, alt: "", width: 640, height: 400, loading: "lazy" });
    picture.addEventListener("load", () => picture.classList.add("loaded"));
    const frame = element("span", { class: preset.transparent ? "picture checkered" : "picture" }, picture);
    if (preset.transparent) frame.append(element("span", { class: "chip" }, "Transparent"));
    const card = button(
      { "data-preset": preset.name }, () => choose(preset),
      frame, element("strong", {}, title(preset.name)), element("small", {}, preset.description));
    return element("li", { class: featured.includes(preset.name) && "featured" }, card);
  });
  part("presets").replaceChildren(...cards);
}
