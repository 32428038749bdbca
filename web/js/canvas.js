// Replays the marks that package paint makes of a picture. It decides nothing.

/**
 * @typedef {object} Lettering
 * @property {string} words
 * @property {number} x
 * @property {number} y
 * @property {number} size
 * @property {number} room
 * @property {"start" | "middle" | "end"} anchor
 * @property {boolean} [bold]
 * @property {boolean} [turned]
 */

/**
 * @typedef {object} Mark
 * @property {string} [path]
 * @property {Lettering} [text]
 * @property {string} [fill]
 * @property {string} [stroke]
 * @property {number} [weight]
 * @property {string} [dash]
 * @property {number} [fade]
 */

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const dark = matchMedia("(prefers-color-scheme: dark)");

/**
 * Numbers the canvases, so that one which replaces another is seen to need painting.
 * @type {WeakMap<Element, number>}
 */
const serials = new WeakMap();
let lastSerial = 0;

/**
 * Returns a canvas's width and height, whether motion is unwelcome, and a word
 * that changes whenever the same picture would have to be painted again.
 * @param {string} id
 */
function heaplabMeasure(id) {
  const canvas = document.getElementById(id);
  if (!canvas) return "0 0 false missing";
  if (!serials.has(canvas)) {
    serials.set(canvas, ++lastSerial);
    canvas.addEventListener("contextrestored", () => serials.set(canvas, ++lastSerial));
  }
  const look = [serials.get(canvas), devicePixelRatio, dark.matches].join("/");
  return [canvas.clientWidth, canvas.clientHeight, reducedMotion.matches, look].join(" ");
}

/**
 * Paints a canvas afresh.
 * @param {string} id
 * @param {string} batch the marks, as JSON
 */
function heaplabPaint(id, batch) {
  const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById(id));
  const context = cleared(canvas);
  const theme = themeOf(canvas);
  for (const mark of /** @type {Mark[]} */ (JSON.parse(batch))) {
    context.globalAlpha = 1 - (mark.fade ?? 0);
    if (mark.fill) context.fillStyle = theme(mark.fill);
    if (mark.text) {
      write(context, mark.text, theme("font"));
      continue;
    }
    const path = new Path2D(mark.path);
    if (mark.fill) context.fill(path);
    if (mark.stroke) {
      context.strokeStyle = theme(mark.stroke);
      context.lineWidth = mark.weight ?? 1;
      context.setLineDash(mark.dash?.split(" ").map(Number) ?? []);
      context.stroke(path);
    }
  }
}

/**
 * Gives a canvas one pixel for each of the screen's, and clears it.
 * @param {HTMLCanvasElement} canvas
 */
function cleared(canvas) {
  const width = Math.round(canvas.clientWidth * devicePixelRatio);
  const height = Math.round(canvas.clientHeight * devicePixelRatio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.resetTransform();
  context.clearRect(0, 0, width, height);
  context.scale(devicePixelRatio, devicePixelRatio);
  context.lineJoin = "round";
  return context;
}

/**
 * Returns a function that reads the --picture-* properties, each once.
 * @param {Element} canvas
 * @returns {(name: string) => string}
 */
function themeOf(canvas) {
  const style = getComputedStyle(canvas);
  /** @type {Record<string, string>} */
  const known = {};
  return (name) => (known[name] ??= style.getPropertyValue(`--picture-${name}`));
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Lettering} text
 * @param {string} family
 */
function write(context, text, family) {
  context.font = `${text.bold ? 600 : 400} ${text.size}px ${family}`;
  context.textAlign = text.anchor === "middle" ? "center" : text.anchor;
  context.save();
  context.translate(text.x, text.y);
  if (text.turned) context.rotate(-Math.PI / 2);
  context.fillText(text.words, 0, 0, text.room);
  context.restore();
}

Object.assign(globalThis, { heaplabMeasure, heaplabPaint });
