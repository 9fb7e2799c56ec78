// Chooses the control for a key, from its declaration and the value that it has now.

import { colour, colourList } from "./colour-controls.js";
import { comboBox, menu, pair, slider, textArea, textBox, toggle } from "./controls.js";
import { title } from "./words.js";

/**
 * @typedef {import("./types.js").Form} Form
 * @typedef {import("./types.js").Key} Key
 * @typedef {import("./types.js").Value} Value
 * @typedef {{kind: "record" | "records", record: string}} Nested
 * @typedef {{kind: "yaml" | "scalar" | "colours" | "pair", control: import("./controls.js").Maker}} Plain
 */

/** @param {Value | undefined} value @returns {value is import("./types.js").ValueMap} */
export function isMap(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/**
 * What lies at `path` in `value`.
 * @param {Value | undefined} value
 * @param {string[]} path
 * @returns {Value}
 */
export function valueAt(value, path) {
  if (path.length === 0) return value ?? null;
  if (Array.isArray(value)) return valueAt(value[Number(path[0])], path.slice(1));
  return isMap(value) ? valueAt(value[path[0]], path.slice(1)) : null;
}

/**
 * A value on one line, as it would be typed.
 * @param {Value} value
 * @returns {string}
 */
export function oneLine(value) {
  if (value === null) return "";
  if (Array.isArray(value)) return `[${value.map(oneLine).join(", ")}]`;
  if (!isMap(value)) return /^-?[\w.]([\w.%+/ -]*[\w%])?$/.test(value) ? value : JSON.stringify(value);
  return `{ ${Object.entries(value).map(([key, each]) => `${oneLine(key)}: ${oneLine(each)}`).join(", ")} }`;
}

/**
 * The ways to write a form, without animation.
 * @param {Form} form
 * @returns {Form[]}
 */
function alternatives(form) {
  if (form.kind === "animated") return alternatives(form.of);
  return form.kind === "either" ? form.forms.flatMap(alternatives) : [form];
}

/** @param {Form[]} forms @param {string} name */
function hasNotation(forms, name) {
  return forms.some((form) => form.kind === "notation" && form.name === name);
}

/** @param {Form[]} forms */
function recordAmong(forms) {
  return forms.flatMap((form) => (form.kind === "record" ? [form.name] : []))[0];
}

/**
 * @param {Key} key
 * @param {Value} value
 * @param {Record<string, Key[]>} records
 * @returns {Nested | Plain}
 */
export function editorFor(key, value, records) {
  const forms = alternatives(key.form);
  const items = forms.flatMap((form) => (form.kind === "list" ? alternatives(form.of) : []));
  const scalars = forms.filter(({ kind }) => !["list", "record", "keys", "anything", "layer"].includes(kind));
  const [record, itemRecord] = [recordAmong(forms), recordAmong(items)];
  const fits = (/** @type {string} */ name) => records[record]?.some((each) => each.name === name);

  // Where a list is allowed too, as for a paint, the record is the elaborate way and not the first to offer.
  if (record && (isMap(value) ? Object.keys(value).every(fits) : value === null && items.length === 0)) {
    return { kind: "record", record };
  }
  if (itemRecord && Array.isArray(value)) return { kind: "records", record: itemRecord };
  const isFlatList = Array.isArray(value) ? value.every((item) => typeof item === "string") : value === null;
  if (hasNotation(items, "length") && isFlatList) return { kind: "pair", control: pair() };
  if (scalars.length > 0 && (value === null || typeof value === "string")) {
    return { kind: "scalar", control: scalarControl(key, scalars) };
  }
  if (hasNotation(items, "colour") && isFlatList) return { kind: "colours", control: colourList() };
  return { kind: "yaml", control: textBox({ isCode: true, placeholder: items.length > 0 ? "[ ]" : "{ }" }) };
}

/** @param {Key} key @param {Form[]} forms @returns {import("./controls.js").Maker} */
function scalarControl(key, forms) {
  const [form] = forms;
  const unset = key.default === null && !key.required ? [{ value: "", label: "Auto" }] : [];
  const choices = forms.flatMap((each) => (each.kind === "choice" ? each.choices : []));
  const options = choices.map((value) => ({ value, label: title(value) }));
  if (options.length > 0) return forms.length > 1 ? comboBox(options) : menu([...unset, ...options]);
  if (hasNotation(forms, "colour")) return colour();
  if (form.kind === "boolean") {
    const answers = [{ value: "true", label: "Yes" }, { value: "false", label: "No" }];
    return unset.length > 0 ? menu([...unset, ...answers]) : toggle();
  }
  if (form.kind === "notation") {
    const hasSteps = !["path", "SVG path", "date", "size"].includes(form.name);
    return textBox({ placeholder: hasSteps ? "Auto" : form.example, step: Number(hasSteps) });
  }
  if (form.kind === "text") return key.required && key.name === "text" ? textArea("") : textBox();
  const { low, high } = key;
  const step = form.kind === "integer" ? 1 : 0.01;
  // Bounds are hard limits, and most are far too wide for a slider.
  if (low !== null && high !== null && (high - low) / step <= 1000) return slider({ low, high, step });
  return textBox({ placeholder: "Auto", step: form.kind === "integer" ? 1 : 0.1 });
}
