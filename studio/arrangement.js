// Fits the previews into the room that the stage has, and chooses how many pixels to render.

/**
 * @typedef {import("./types.js").Shape} Shape
 * @typedef {{name: "row" | "beside" | "above", heights: number[]}} Arrangement
 */

/** Pixels in a frame of all views together. */
const budgets = { draft: 200000, sharp: 1300000 };

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}

/**
 * The arrangement that shows the most: all in a row, the first beside the other two, or the last above them.
 * @param {Shape[]} shapes One, or phone, square and wide.
 * @param {{width: number, height: number, gap: number, caption: number}} room
 * @returns {Arrangement}
 */
export function arrange(shapes, { width, height, gap, caption }) {
  const ratios = shapes.map((shape) => shape.width / shape.height);
  const level = Math.min(height - caption, (width - gap * (shapes.length - 1)) / sum(ratios));
  /** @type {Arrangement[]} */
  const choices = [{ name: "row", heights: ratios.map(() => level) }];
  if (shapes.length === 3) {
    const [phone, square, wide] = ratios;
    const [between, stack] = [gap + caption, 1 / square + 1 / wide];
    const column = Math.min(
      (height - caption - between) / stack, (width - gap - phone * between) / (1 + phone * stack));
    choices.push({ name: "beside", heights: [column * stack + between, column / square, column / wide] });
    const pair = Math.min(
      (width - gap) / (phone + square),
      (height - caption - between - gap / wide) / (1 + (phone + square) / wide));
    choices.push({ name: "above", heights: [pair, pair, (pair * (phone + square) + gap) / wide] });
  }
  // A row is the easiest to compare, so another must be clearly larger.
  const merit = (/** @type {Arrangement} */ { name, heights }) =>
    sum(heights.map((side, index) => Math.max(side, 0) ** 2 * ratios[index])) * (name === "row" ? 1.3 : 1);
  const best = choices.reduce((one, other) => (merit(other) > merit(one) ? other : one));
  return { name: best.name, heights: best.heights.map((side) => Math.max(Math.floor(side), 40)) };
}

/**
 * @param {Shape[]} shapes
 * @param {number[]} heights On screen, in CSS pixels.
 * @param {boolean} isSharp
 * @returns {import("./types.js").ViewRequest[]}
 */
export function viewRequests(shapes, heights, isSharp) {
  const area = sum(shapes.map((shape, index) => heights[index] ** 2 * shape.width / shape.height));
  const scale = Math.min(devicePixelRatio, Math.sqrt((isSharp ? budgets.sharp : budgets.draft) / area));
  return shapes.map((shape, index) => ({
    shape: shape.name,
    height: Math.min(Math.max(Math.round(heights[index] * scale), 90), 1080),
  }));
}
