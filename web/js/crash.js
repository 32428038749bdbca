// What is left when the wasm dies: of a panic that nothing caught, of running out of
// memory, or of overflowing the browser's stack. app/ui/failure.go has the other half.
import { freezeEditors } from "./editors.js";
import { report } from "./loader.js";

const LAST_CRASH = "heaplab/crash " + location.pathname;
const offer = /** @type {HTMLAnchorElement} */ (document.querySelector(".loader-report"));

/**
 * Runs the wasm, which never returns unless it dies.
 * @param {Go} go
 * @param {WebAssembly.Instance} instance
 */
export async function runWatched(go, instance) {
  offer.href = location.href;
  globalThis.heaplabOnCrashOffer = (link) => (offer.href = link);
  globalThis.heaplabLastCrash = sessionStorage.getItem(LAST_CRASH) ?? "";
  sessionStorage.removeItem(LAST_CRASH);

  const lastWords = overhearRuntime();
  const cause = await Promise.race([trap(go), go.run(instance).then(lastWords)]).catch(String);
  report("crashed", cause);
  freezeEditors(); // nothing would store another edit
  try {
    sessionStorage.setItem(LAST_CRASH, cause);
  } catch {
    // Then no program is stored either.
  }
}

/**
 * An exception that passes through the wasm leaves Go's stack half unwound, and Go does not notice.
 * @param {Go} go
 * @returns {Promise<never>}
 */
function trap(go) {
  const resume = go._resume.bind(go);
  return new Promise((_, reject) => {
    go._resume = () => {
      try {
        resume();
      } catch (error) {
        go.exited = true;
        reject(error);
        throw error;
      }
    };
  });
}

/** Returns a function that gives the reason that Go's runtime printed before it exited. */
function overhearRuntime() {
  const write = fs.writeSync.bind(fs);
  let printed = "";
  fs.writeSync = (descriptor, bytes) => {
    printed += new TextDecoder().decode(bytes);
    return write(descriptor, bytes);
  };
  return () => printed.match(/^(panic|fatal error): .{0,200}/m)?.[0] ?? "exit";
}
