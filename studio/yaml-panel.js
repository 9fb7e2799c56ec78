// The YAML tab. A clear text area lies over a coloured copy of its lines, which wrap alike and carry the
// numbers and the marks.

import { button, element, part, setChildren, setText, typedPart } from "./dom.js";
import { gestureOn } from "./gesture.js";
import { icon } from "./icons.js";
import { located } from "./words.js";

/** A quoted string, a comment, a key or a variable. It only has to look right. */
const tokens = /("(?:[^"\\]|\\.)*")|((?:^|\s)#.*)|(\b[\w.-]{1,80}(?=:(?:\s|$)))|(\$\{[^}]{0,80}\})/g;
const tokenClasses = ["string", "comment", "key", "string"];

/** @param {string} line */
function colouredLine(line) {
  const row = element("div");
  let end = 0;
  for (const match of line.matchAll(tokens)) {
    const [kind, start] = [tokenClasses[match.slice(1).findIndex(Boolean)], match.index ?? 0];
    row.append(line.slice(end, start), element("span", { class: kind }, match[0]));
    end = start + match[0].length;
  }
  row.append(line.slice(end));
  return row;
}

export class YAMLPanel {
  #work;
  #input = typedPart("yaml", HTMLTextAreaElement);
  /** @type {{text: string, row: HTMLElement}[]} */
  #lines = [];
  #listed = "";

  /** @param {import("./work.js").Work} work */
  constructor(work) {
    this.#work = work;
    const input = this.#input;
    const take = () => work.replace(input.value, gestureOn(input));
    input.addEventListener("input", take);
    input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      const line = input.value.slice(0, input.selectionStart).split("\n").at(-1) ?? "";
      const indent = " ".repeat(line.search(/[^ -]|$/) + (line.endsWith(":") ? 2 : 0));
      input.setRangeText(`\n${indent}`, input.selectionStart, input.selectionEnd, "end");
      take();
      this.#lines[input.value.slice(0, input.selectionStart).split("\n").length - 1]?.row
        .scrollIntoView({ block: "nearest" });
    });
  }

  show() {
    const { problems, warnings } = this.#work;
    const text = this.#work.text.replace(/\r\n?/g, "\n");
    if (this.#input.value !== text) {
      const caret = this.#input.selectionStart;
      this.#input.value = text;
      this.#input.setSelectionRange(caret, caret);
    }
    this.#lines = text.split("\n").map((line, index) =>
      (this.#lines[index]?.text === line ? this.#lines[index] : { text: line, row: colouredLine(line) }));
    this.#lines.forEach(({ row }, index) => {
      row.classList.toggle("bad", problems.some(({ line }) => line === index + 1));
      row.classList.toggle("doubtful", warnings.some(({ line }) => line === index + 1));
    });
    setChildren(part("yaml-lines"), this.#lines.map((line) => line.row));
    this.#input.setAttribute("aria-invalid", String(problems.length > 0));
    this.#list();
  }

  /**
   * Puts the caret at a problem.
   * @param {import("./types.js").Problem} problem
   */
  goTo({ line, column }) {
    this.#input.focus({ preventScroll: true });
    if (!line) return;
    const start = this.#lines.slice(0, line - 1).reduce((total, { text }) => total + text.length + 1, 0);
    this.#input.setSelectionRange(start + (column ?? 1) - 1, start + (column ?? 1) - 1);
    this.#lines[line - 1]?.row.scrollIntoView({ block: "center" });
  }

  #list() {
    const { problems, warnings } = this.#work;
    const listed = JSON.stringify([problems, warnings]);
    if (listed === this.#listed) return;
    this.#listed = listed;
    const entries = [...problems, ...warnings].map((problem) => button(
      { class: problems.includes(problem) ? "bad" : "doubtful" }, () => this.goTo(problem),
      icon("alert"), element("span", {}, located(problem))));
    part("yaml-problems").replaceChildren(...entries);
    setText(part("yaml-state"), problems.length > 0 ? "Showing the last good picture." : "No errors.");
  }
}
