// Hands files that the wasm has made to the browser's downloads, and reads those that the learner opens.

const PNG_SCALE = 2;

/**
 * @param {string} name its ending chooses the format; a .png is drawn from SVG text
 * @param {string} text
 */
async function heaplabSave(name, text) {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(name.endsWith(".png") ? await rasterise(text) : new Blob([text]));
  link.click();
  setTimeout(URL.revokeObjectURL, 60_000, link.href);
}

/**
 * @param {string} svg
 * @returns {Promise<Blob>}
 */
async function rasterise(svg) {
  const image = new Image();
  image.src = "data:image/svg+xml," + encodeURIComponent(svg);
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * PNG_SCALE, image.height * PNG_SCALE);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

/**
 * Copies a field's text. Where the browser forbids that, the text is at least selected.
 * @param {string} id
 * @param {() => void} onCopied
 */
function heaplabCopy(id, onCopied) {
  const field = /** @type {HTMLTextAreaElement} */ (document.getElementById(id));
  field.select();
  navigator.clipboard?.writeText(field.value).then(onCopied, () => {});
}

/**
 * Reads text files, one after another. A byte order mark overrides the encoding.
 * @param {File[]} files
 * @param {string} encoding
 * @param {(text: string) => void} done
 */
async function heaplabRead(files, encoding, done) {
  const read = (/** @type {File} */ file) => new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result ?? "");
    reader.readAsText(file, encoding);
  });
  done((await Promise.all(files.map(read))).join("\n"));
}

Object.assign(globalThis, { heaplabRead, heaplabSave, heaplabCopy });
