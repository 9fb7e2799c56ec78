// The Weather tab: conditions set by hand, or read from a pasted feed.

import { segments, slider } from "./controls.js";
import { button, element, setText } from "./dom.js";
import { field, fixed, section } from "./field.js";
import { variableFields } from "./key-fields.js";
import { decimal, messages, sentence, title } from "./words.js";

/**
 * @typedef {import("./field.js").Piece} Piece
 * @typedef {import("./types.js").Weather} Weather
 * @typedef {import("./work.js").Work} Work
 */

/** The sun's height in degrees. */
const hours = [
  { value: "30", label: "Day" }, { value: "1", label: "Dusk" }, { value: "-18", label: "Night" },
];
const labels = new Map([
  ["weather.place", "Place"], ["weather.degrees", "Temperature"], ["weather.summary", "Summary"],
]);
const moderateRate = 2;

/** @param {Work} work @returns {Piece[]} */
export function weatherPanel(work) {
  /**
   * Runs ahead of the preview, so that one quick change does not undo another.
   * @type {Weather}
   */
  let weather = { kind: "none", rate: moderateRate, wind: 0 };
  work.on("change", () => {
    if (!work.isBusy) weather = work.preview?.weather ?? { kind: "none", rate: 0, wind: 0 };
  });

  /** @param {Partial<Weather>} change @returns {import("./types.js").Edit[]} */
  function write(change) {
    if (Object.values(change).some(Number.isNaN)) return [];
    weather = { ...weather, ...change };
    if (change.kind && !weather.rate) weather.rate = moderateRate;
    return [{ op: "weather", ...weather, sun: weather.sun ?? undefined }];
  }

  const kinds = work.start.weatherKinds.map((value) => ({ value, icon: value, label: title(value) }));
  const kind = field(work, {
    name: "weather-kind",
    label: "What falls",
    isStacked: true,
    control: segments(kinds, "tiles"),
    read: (preview) => preview.weather?.kind ?? null,
    write: (value) => write({ kind: String(value) }),
  });
  kind.element.classList.add("unlabelled");
  const rate = field(work, {
    name: "weather-rate",
    label: "Intensity",
    control: slider({ low: 0.1, high: 50, step: 0.1, unit: "mm/h", isSteep: true }),
    read: () => (weather.kind === "none" ? undefined : decimal(weather.rate, 1)),
    write: (value) => write({ rate: parseFloat(String(value)) }),
  });
  const wind = field(work, {
    name: "weather-wind",
    label: "Wind",
    hint: "Below zero, it blows to the left.",
    control: slider({ low: -80, high: 80, step: 1, unit: "km/h" }),
    read: (preview) => (preview.weather ? decimal(weather.wind, 0) : undefined),
    write: (value) => write({ wind: parseFloat(String(value)) }),
  });
  const hour = field(work, {
    name: "weather-sun",
    label: "Time of day",
    control: segments(hours),
    read({ variables }) {
      if (!Object.keys(variables).some((name) => name.startsWith("weather."))) return undefined;
      const { sun } = weather;
      return typeof sun === "number" ? hours[Number(sun < 8) + Number(sun < -6)].value : null;
    },
    write: (value) => write({ sun: Number(value) }),
  });
  const captions = variableFields(work, (name) => labels.has(name), (name) => labels.get(name) ?? name);
  const note = element("p", { class: "note" },
    "Pick one to add real weather, which falls as it would at that intensity and wind.");
  const invitation = {
    element: note,
    show: (/** @type {import("./types.js").Preview} */ preview) => (note.hidden = preview.weather !== null),
  };
  return [
    section("Conditions", [kind, invitation, rate, wind, hour]),
    section("Captions", [captions]),
    section("From a feed", feed(work)),
  ];
}

/** @param {Work} work */
function feed(work) {
  const note = element("p", { class: "note", id: "feed-note" },
    "Paste the JSON from a weather service, or an airport's METAR report. Nothing is fetched.");
  const box = element("textarea", {
    id: "feed", class: "code", rows: 5, spellcheck: "false", "aria-label": "Weather feed",
    "data-own-undo": true, "aria-describedby": note.id,
    placeholder: "ENGM 251150Z 27012KT 2000 SN OVC008 M03/M04 Q1002",
  });
  const result = element("p", { id: "feed-result", role: "status" });
  const use = button({ id: "use-feed" }, async () => {
    if (!box.value.trim()) return box.focus();
    const { problems, notice } = await work.edit([{ op: "weather", feed: box.value }]);
    result.className = problems.length > 0 ? "error" : "note";
    setText(result, messages(problems) || sentence(notice ?? "The feed was read."));
  }, "Use this weather");
  return [note, box, use, result].map(fixed);
}
