// Making and finding elements. Strings only ever become text nodes or attribute values, never markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | undefined>} attributes False and undefined are left out.
 * @param {...(Node | string)} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) made.setAttribute(name, value === true ? "" : String(value));
  }
  made.append(...children);
  return made;
}

/**
 * @param {Parameters<typeof element>[1]} attributes
 * @param {() => unknown} action
 * @param {...(Node | string)} children
 */
export function button(attributes, action, ...children) {
  const made = element("button", { type: "button", ...attributes }, ...children);
  made.addEventListener("click", () => action());
  return made;
}

/**
 * An element of index.html.
 * @param {string} id
 */
export function part(id) {
  return typedPart(id, HTMLElement);
}

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
export function typedPart(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${kind.name} #${id}`);
  return found;
}

let serial = 0;

export function uniqueId() {
  serial += 1;
  return `part-${serial}`;
}

/**
 * Leaves the same text alone, so that it stays selected and is not announced again.
 * @param {Node} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * Makes `wanted` the children of `parent`. Those that stay in order are not touched, so they keep the focus.
 * @param {Element} parent
 * @param {Element[]} wanted
 */
export function setChildren(parent, wanted) {
  const kept = new Set(wanted);
  for (const child of [...parent.children]) if (!kept.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of wanted) {
    if (child === next) next = child.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

/**
 * Where an arrow key, Home or End leads in a list; -1 for any other key.
 * @param {string} key
 * @param {number} index
 * @param {number} count
 * @param {[string, string]} arrows Back and forward.
 */
export function indexAfterKey(key, index, count, arrows) {
  const targets = [(index + count - 1) % count, (index + 1) % count, 0, count - 1];
  return targets[[...arrows, "Home", "End"].indexOf(key)] ?? -1;
}

/** @param {Blob} blob @param {string} name */
export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
