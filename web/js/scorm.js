// The script of a SCORM launch page (web/scorm/launch.html). It passes the
// scores of the lesson in its frame on to the course system's gradebook.

/**
 * The SCORM 1.2 run-time. Every value is a string, "true" and "false" too.
 * @typedef {Record<"LMSInitialize" | "LMSFinish" | "LMSCommit" | "LMSGetValue", (argument: string) => string>
 *   & { LMSSetValue(name: string, value: string): string }} Runtime
 * @typedef {{ earned: number, possible: number, answered: number, ended: boolean }} Score
 */

const frame = /** @type {HTMLIFrameElement} */ (document.querySelector("iframe"));
const warning = /** @type {HTMLElement} */ (document.getElementById("unrecorded"));

/**
 * A course system puts its run-time in a window above this one, or above the one that opened it.
 * @param {Window | null} start
 * @returns {Runtime | undefined}
 */
function findRuntime(start) {
  for (let view = start; view; view = view.parent === view ? null : view.parent) {
    try {
      const runtime = Reflect.get(view, "API");
      if (runtime) return runtime;
    } catch {
      // A window of another origin cannot be asked, but the one above it may be ours.
    }
  }
  return undefined;
}

/** @param {unknown} result */
const succeeded = (result) => String(result) === "true";

/**
 * Commits at once: a closing page may no longer reach the server.
 * @param {Runtime} runtime
 * @param {Record<string, string>} values
 */
function store(runtime, values) {
  const results = Object.entries(values).map(([name, value]) => runtime.LMSSetValue(`cmi.core.${name}`, value));
  warning.hidden = [...results, runtime.LMSCommit("")].every(succeeded);
}

/**
 * Never takes anything back: neither a better score nor a completion.
 * @param {Runtime} runtime
 * @param {Score} score
 */
function record(runtime, { earned, possible, answered, ended }) {
  /** @type {Record<string, string>} */
  const values = {};
  const percent = Math.round((100 * earned) / possible);
  const recorded = parseFloat(runtime.LMSGetValue("cmi.core.score.raw"));
  if (answered > 0 && (Number.isNaN(recorded) || percent > recorded)) {
    Object.assign(values, { "score.min": "0", "score.max": "100", "score.raw": String(percent) });
  }
  const complete = possible > 0 ? answered === possible : ended;
  if (complete && runtime.LMSGetValue("cmi.core.lesson_status") !== "passed") values.lesson_status = "completed";
  store(runtime, values);
}

/** @returns {string} how long the page has been open, as HHHH:MM:SS */
function sessionTime() {
  const seconds = performance.now() / 1000;
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}

/** @param {Runtime} runtime */
function follow(runtime) {
  // Leaving with "suspend" brings the learner back to this attempt, and so to its score.
  const begun = !["", "not attempted", "browsed"].includes(runtime.LMSGetValue("cmi.core.lesson_status"));
  store(runtime, { exit: "suspend", ...(begun ? {} : { lesson_status: "incomplete" }) });
  addEventListener("message", ({ source, data }) => {
    if (source === frame.contentWindow && data?.type === "heaplab:score") record(runtime, data);
  });
  addEventListener("pagehide", () => {
    runtime.LMSSetValue("cmi.core.session_time", sessionTime());
    runtime.LMSFinish("");
  });
}

const found = findRuntime(window) ?? findRuntime(window.top?.opener);
if (found && succeeded(found.LMSInitialize(""))) follow(found);
else warning.hidden = false;

// Work done outside the frame would not count, so shell.css hides the links that lead there.
frame.addEventListener("load", () => frame.contentDocument?.documentElement.classList.add("graded"));
frame.src = frame.dataset.lesson ?? ""; // only now that nothing it does can be missed
