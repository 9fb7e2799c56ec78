// Groups changes into gestures: one press of the pointer, or one burst of keys, on one control.

/** @typedef {{source: Element}} Gesture */

const burstMilliseconds = 900;

/** @type {Gesture | null} */
let current = null;
let lastChange = 0;
let isHeld = false;

addEventListener("pointerdown", () => {
  isHeld = true;
  current = null;
}, true);
for (const type of ["pointerup", "pointercancel", "keydown"]) {
  addEventListener(type, () => (isHeld = false), true);
}

export function isPointerHeld() {
  return isHeld;
}

/**
 * The same object for as long as the gesture lasts.
 * @param {Element} source
 */
export function gestureOn(source) {
  const now = performance.now();
  if (current?.source !== source || (!isHeld && now - lastChange > burstMilliseconds)) current = { source };
  lastChange = now;
  return current;
}

export function endGesture() {
  current = null;
}
