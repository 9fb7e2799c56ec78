// The Layers tab: the tree, and every key of what is chosen in it.

import { element } from "./dom.js";
import { changing, fixed, section } from "./field.js";
import { keyFields, variableFields } from "./key-fields.js";
import { LayerTree } from "./layer-tree.js";
import { findLayer, layerName } from "./layers.js";

/** @typedef {import("./field.js").Piece} Piece */

/** @param {import("./work.js").Work} work @returns {Piece[]} */
export function layersPanel(work) {
  const { records, layerTypes } = work.start;

  /** @returns {[string, () => Piece][]} */
  function ofScene() {
    const place = { layer: null, path: [] };
    return [
      ["scene", () => section("Scene", [keyFields(work, place, records.scene, ["duration", "fps", "seed"])])],
      ["variables", () => section("Variables", [variableFields(work, () => true)])],
    ];
  }

  /** @param {import("./types.js").Layer} layer @returns {[string, () => Piece][]} */
  function ofLayer(layer) {
    const [name, place] = [`${layer.type} ${layer.address}`, { layer: layer.address, path: [] }];
    if (!layer.editable) {
      const note = element("p", { class: "note" }, "This layer can only be changed in the YAML.");
      return [[`${name} locked`, () => section(layerName(layer), [fixed(note)])]];
    }
    const own = () => keyFields(work, place, layerTypes[layer.type] ?? [], ["color", "fontSize", "font"]);
    const common = () => keyFields(work, place, records.layer, ["scale", "rotation", "opacity"]);
    return [
      [`${name} own`, () => section(layerName(layer), [own()])],
      [`${name} common`, () => section("Place and look", [common()])],
    ];
  }

  const inspector = changing((preview) => {
    const layer = findLayer(preview, work.selection);
    return layer ? ofLayer(layer) : ofScene();
  });
  inspector.element.classList.add("inspector");
  return [new LayerTree(work), inspector];
}
