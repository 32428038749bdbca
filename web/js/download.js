// The wasm is stored gzipped and unpacked here, because a plain file server
// compresses nothing. It is compiled while it is still arriving.

const STALL_MS = 20_000;

/**
 * @param {URL} url
 * @param {(bytes: number) => void} onProgress
 * @param {() => void} onStall called when nothing has arrived for a while
 * @param {() => void} onArrival called when the line is free again
 * @returns {Promise<Response>} a response fit for instantiateStreaming
 */
export async function download(url, onProgress, onStall, onArrival) {
  let bytes = 0;
  let timer = setTimeout(onStall, STALL_MS);
  const meter = new TransformStream({
    transform(chunk, stream) {
      clearTimeout(timer);
      timer = setTimeout(onStall, STALL_MS);
      onProgress((bytes += chunk.length));
      stream.enqueue(chunk);
    },
    flush() {
      clearTimeout(timer);
      onArrival();
    },
  });

  // The file is named by its hash, so the widgets of a page may share a copy of any age, unless it is of a failure.
  const shared = window.top === window ? null : await fetch(url, { cache: "force-cache" });
  const response = shared?.ok ? shared : await fetch(url);
  if (!response.ok || !response.body) {
    throw new Error(`HTTP ${response.status} for ${url.pathname}`);
  }
  const wasm = (await unpack(response.body)).pipeThrough(meter);
  return new Response(wasm, { headers: { "Content-Type": "application/wasm" } });
}

/**
 * Some servers label every .gz file with a Content-Encoding, and the browser
 * has then unpacked it already. A wasm module starts with a zero byte.
 * @param {ReadableStream<Uint8Array<ArrayBuffer>>} body
 */
async function unpack(body) {
  const [sample, whole] = body.tee();
  const reader = sample.getReader();
  const { value } = await reader.read();
  reader.cancel().catch(() => {}); // a broken download is reported through `whole`
  return value?.[0] === 0 ? whole : whole.pipeThrough(new DecompressionStream("gzip"));
}
