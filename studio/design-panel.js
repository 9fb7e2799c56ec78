// The Design tab: the few things that most loops need.

import { colour, isColour } from "./colour-controls.js";
import { dateBox, segments, slider, textArea } from "./controls.js";
import { button, element } from "./dom.js";
import { changing, field, fixed, section } from "./field.js";
import { isMap } from "./forms.js";
import { icon } from "./icons.js";
import { placeField, variableFields } from "./key-fields.js";
import { findLayer } from "./layers.js";
import { report } from "./notices.js";
import { seasonNote } from "./season.js";
import { dropZone } from "./uploads.js";
import { decimal, title } from "./words.js";

/**
 * @typedef {import("./field.js").Piece} Piece
 * @typedef {import("./work.js").Work} Work
 */

const scales = { low: 0.25, high: 3, step: 0.05, unit: "×" };

/** @param {Work} work @returns {Piece[]} */
export function designPanel(work) {
  const text = field(work, {
    name: "text",
    label: "Text",
    control: textArea("Write a greeting"),
    read: ({ brand }) => brand.text,
    write: (value) => [{ op: "text", value: String(value) }],
  });
  const isOwnColour = (/** @type {string} */ name, /** @type {import("./types.js").Value} */ value) =>
    isColour(value) && !name.startsWith("weather.");
  const label = (/** @type {string} */ name) => (name === "color" ? "Brand colour" : title(name));
  const variables = variableFields(work, isOwnColour, label);
  return [
    section("Motion", [knobs(work), seasonNote(work)]),
    section("Your brand", [logo(work), brandFields(work, "logo"), text, brandFields(work, "text")]),
    section("Colours", [variables]),
    section("Background", backdrop(work)),
    section("Loop", loop(work)),
  ];
}

/** @param {Work} work */
function knobs(work) {
  /** @type {import("./types.js").Knob[]} */
  let shown = [];
  // A knob's range depends on the scene, but must hold still under the user's hand.
  const current = (/** @type {import("./types.js").Preview} */ preview) =>
    (shown = whole.element.contains(document.activeElement) ? shown : preview.knobs);
  const whole = changing((preview) => current(preview).map(({ name, low, high, step, unit }) => [
    `${name} ${low} ${high} ${unit}`,
    () => field(work, {
      name,
      label: title(name),
      control: slider({ low, high, step, unit, isSteep: unit === "mm/h" }),
      read: (latest) => decimal(latest.knobs.find((knob) => knob.name === name)?.value ?? 0, 2),
      write(value) {
        const number = parseFloat(String(value));
        return Number.isFinite(number) ? [{ op: "knob", name, number }] : [];
      },
    }),
  ]));
  return whole;
}

/** @param {Work} work @returns {Piece} */
function logo(work) {
  const zone = dropZone(work, "logo", () => work.edit([{ op: "logo", value: "" }]).then(report));
  const hint = "Drop or pick an image or Lottie file";
  return {
    element: zone.element,
    show({ brand }) {
      if (!brand.logo) zone.describe("Add your logo", hint, false);
      else if (brand.logo.startsWith("builtin:")) zone.describe("Use your own logo", hint, true);
      else zone.describe(brand.logo, "Drop or pick another logo", true);
    },
  };
}

/**
 * The size and colour of the logo or the text, while there is one.
 * @param {Work} work
 * @param {"logo" | "text"} part
 */
function brandFields(work, part) {
  const standard = part === "text" ? "#ffffff" : null;
  const options = {
    scale: { label: `${title(part)} size`, standard: "1", control: slider(scales) },
    color: { label: `${title(part)} colour`, standard, control: colour("Its own") },
  };
  return changing((preview) => {
    const found = preview.brand[part] ? findLayer(preview, preview.brand[`${part}Layer`]) : undefined;
    if (!found?.editable) return [];
    const layer = found.address;
    return Object.entries(options)
      .filter(([key]) => !isMap(found.values[key])) // An animation is left to the Layers tab.
      .map(([key, each]) => [`${key} ${layer}`, () => placeField(work, { layer, path: [key] }, each)]);
  });
}

/** @param {Work} work @returns {Piece[]} */
function backdrop(work) {
  const labels = { scene: "Scene", color: "Colour", photo: "Photo", none: "None" };
  const zone = dropZone(work, "photo");
  /**
   * The backdrop that stays until a photo is given, after Photo was chosen.
   * @type {string | null}
   */
  let awaitingPhoto = null;
  let lastColour = "#12306b";
  /** @param {import("./types.js").Preview} preview */
  const kind = ({ brand }) => {
    if (awaitingPhoto !== brand.backdrop) awaitingPhoto = null;
    if (isColour(brand.background) && brand.background.length === 7 && brand.background !== "#000000") {
      lastColour = brand.background;
    }
    return awaitingPhoto ? "photo" : brand.backdrop;
  };
  const photo = {
    element: zone.element,
    show(/** @type {import("./types.js").Preview} */ preview) {
      const isFilled = preview.brand.backdrop === "photo";
      zone.element.hidden = kind(preview) !== "photo";
      zone.describe(isFilled ? "Change the photo" : "Add a photo", "Drop or pick a photo or clip", isFilled);
    },
  };
  const chooser = field(work, {
    name: "backdrop",
    label: "Behind the scene",
    isStacked: true,
    control: segments(Object.entries(labels).map(([value, label]) => ({ value, label }))),
    read: kind,
    write(value) {
      awaitingPhoto = value === "photo" ? work.preview?.brand.backdrop ?? null : null;
      if (value !== "photo") return [{ op: "backdrop", kind: String(value), value: lastColour }];
      work.refresh();
      return [];
    },
  });
  chooser.element.classList.add("unlabelled");
  const plain = field(work, {
    name: "background",
    label: "Colour",
    control: colour(),
    read: (preview) => (kind(preview) === "color" ? preview.brand.background : undefined),
    write: (value) => (value ? [{ op: "backdrop", kind: "color", value: String(value) }] : []),
  });
  return [chooser, plain, photo];
}

/** @param {Work} work @returns {Piece[]} */
function loop(work) {
  const standard = work.start.records.scene.find((key) => key.name === "duration")?.default;
  const length = field(work, {
    name: "duration",
    label: "Length",
    control: slider({ low: 1, high: 30, step: 1, unit: "s" }),
    read: ({ scene }) => decimal(parseFloat(String(scene.duration ?? standard)), 2),
    write: (value) => (value ? [{ op: "set", layer: null, path: ["duration"], value: `${value}s` }] : []),
  });
  const date = field(work, {
    name: "date",
    label: "Date",
    control: dateBox(),
    read: () => work.date,
    write(value) {
      work.setDate(String(value));
      return [];
    },
  });
  const note = element("p", { class: "note" },
    "Seasonal layers follow it, here and in exports.");
  const shuffle = button({}, () => {
    const value = String(1 + Math.floor(Math.random() * 9999));
    work.edit([{ op: "set", layer: null, path: ["seed"], value }]).then(report);
  }, icon("shuffle"), "Shuffle the pattern");
  return [length, date, fixed(note), fixed(shuffle)];
}
