// Says so when the date hides some layers, as a scene without its snow looks broken.

import { button, element, setText } from "./dom.js";
import { valueAt } from "./forms.js";
import { layerName } from "./layers.js";

/**
 * A day on which the layer shows, if it does not on `date`. Days are YYYY-MM-DD, or MM-DD for every year.
 * @param {import("./types.js").Layer} layer
 * @param {string} date
 */
function dayInSeason(layer, date) {
  const [from, to] = ["from", "to"].map((end) => String(valueAt(layer.values, ["when", end]) ?? ""));
  const isEarly = from !== "" && date.slice(-from.length) < from;
  const isLate = to !== "" && date.slice(-to.length) > to;
  const spansNewYear = from.length === 5 && to.length === 5 && from > to;
  const isOut = spansNewYear ? isEarly && isLate : isEarly || isLate;
  return isOut ? date.slice(0, 10 - (from || to).length) + (from || to) : null;
}

/** @param {import("./work.js").Work} work @returns {import("./field.js").Piece} */
export function seasonNote(work) {
  const words = element("span");
  let day = "";
  const jump = button({ class: "link" }, () => work.setDate(day));
  const note = element("p", { class: "warning", id: "season" }, words, " ", jump);
  /** @param {import("./types.js").Preview} preview */
  function show({ layers }) {
    const absent = layers.filter((layer) => layer.values.hidden !== "true" && dayInSeason(layer, work.date));
    note.hidden = absent.length === 0;
    if (note.hidden) return;
    day = dayInSeason(absent[0], work.date) ?? "";
    const names = absent.map(layerName).join(", ");
    const spoken = new Date(`${day}T12:00`).toLocaleDateString("en-GB", { day: "numeric", month: "long" });
    setText(words, `Out of season on this date: ${names}.`);
    setText(jump, `Use ${spoken}`);
  }
  return { element: note, show };
}
