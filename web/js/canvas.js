// Replays the marks that package paint makes of a picture. It decides nothing.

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

let buffer = new Uint8Array();

/**
 * Returns the place for the numbers of the next batch. One buffer serves every frame.
 * @param {number} size in bytes
 */
function heaplabBuffer(size) {
  if (buffer.length < size) buffer = new Uint8Array(2 * size);
  return buffer;
}

/**
 * Paints a canvas afresh.
 * @param {string} id
 * @param {number} count of the batch's numbers
 * @param {string} json its words
 */
function heaplabPaint(id, count, json) {
  const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById(id));
  const context = cleared(canvas);
  const theme = themeOf(canvas);
  const numbers = new Float64Array(buffer.buffer, 0, count);
  /** @type {string[]} */
  const words = JSON.parse(json);
  // Setting a style takes as long as painting a small box, even if it is the one in force.
  const setFill = ifChanged((ink) => (context.fillStyle = theme(ink)));
  const setStroke = ifChanged((ink) => (context.strokeStyle = theme(ink)));
  const setDash = ifChanged((dash) => context.setLineDash(dash ? dash.split(" ").map(Number) : []));
  const setFont = ifChanged((font) => (context.font = `${font} ${theme("font")}`));
  for (let at = 0; at < numbers.length; ) {
    const [fill, stroke, dash] = [words[numbers[at]], words[numbers[at + 1]], words[numbers[at + 2]]];
    const [weight, fade, length] = [numbers[at + 3], numbers[at + 4], numbers[at + 5]];
    const body = numbers.subarray(at + 6, (at += 6 + length));
    context.globalAlpha = 1 - fade;
    if (fill) setFill(fill);
    if (String.fromCharCode(body[0]) === "T") {
      const [, text, x, y, size, room, align, boldness, angle] = body;
      setFont(`${boldness} ${size}px`);
      context.textAlign = alignments[align];
      write(context, words[text], x, y, room, angle);
      continue;
    }
    trace(context, body);
    if (fill) context.fill();
    if (stroke) {
      setStroke(stroke);
      setDash(dash);
      context.lineWidth = weight || 1;
      context.stroke();
    }
  }
}

/** @type {CanvasTextAlign[]} */
const alignments = ["center", "start", "end"];

/**
 * @param {(value: string) => unknown} set
 * @returns {(value: string) => void}
 */
function ifChanged(set) {
  /** @type {string | undefined} */
  let last;
  return (value) => {
    if (value !== last) set((last = value));
  };
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Float64Array} p a path
 */
function trace(context, p) {
  context.beginPath();
  for (let i = 0; i < p.length; ) {
    const command = String.fromCharCode(p[i++]);
    if (command === "M") context.moveTo(p[i++], p[i++]);
    else if (command === "L") context.lineTo(p[i++], p[i++]);
    else if (command === "C") context.bezierCurveTo(p[i++], p[i++], p[i++], p[i++], p[i++], p[i++]);
    else context.roundRect(p[i++], p[i++], p[i++], p[i++], [p[i], p[i++], p[i], p[i++]]);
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
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {number} room
 * @param {number} angle
 */
function write(context, text, x, y, room, angle) {
  context.save();
  context.translate(x, y);
  context.rotate(angle);
  context.fillText(text, 0, 0, room);
  context.restore();
}

Object.assign(globalThis, { heaplabMeasure, heaplabBuffer, heaplabPaint });
