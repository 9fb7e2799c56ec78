// Finding and naming the layers of a preview.

import { title } from "./words.js";

/** @typedef {import("./types.js").Layer} Layer */

/**
 * @param {Layer[]} layers
 * @param {string | null} address
 * @returns {Layer[]} The layer, after the groups that hold it; empty if there is none.
 */
export function pathToLayer(layers, address) {
  for (const layer of layers) {
    if (layer.address === address) return [layer];
    const rest = pathToLayer(layer.layers, address);
    if (rest.length > 0) return [layer, ...rest];
  }
  return [];
}

/** @param {import("./types.js").Preview | null} preview @param {string | null} address */
export function findLayer(preview, address) {
  return pathToLayer(preview?.layers ?? [], address).at(-1);
}

/** @param {Layer} layer */
export function layerName(layer) {
  return title(layer.id ?? layer.type);
}
