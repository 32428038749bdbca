// What embed/ does before there is a wasm, and around it: it waits to be seen,
// shows a picture meanwhile, and keeps from disturbing the page that it is in.
import { askForHeight, hearHost, host } from "./host.js";
import { report } from "./loader.js";
import { dataOf, fetchMarkup, heaplabPageData } from "./pages.js";
import { memoryStorage } from "./storage.js";

/** How long a host may take to lay out a frame that it means to show. */
const SETTLING_MS = 1500;

const options = new URLSearchParams(location.search);

/**
 * Settles when the wasm should start, which on any page but a widget is at once.
 * @returns {Promise<void>}
 */
export async function whenWanted() {
  const poster = document.querySelector(".widget");
  if (!poster) return;
  /** @type {{lang: string, data: {lessons: string[] | null}}} */
  const { lang, data } = JSON.parse(dataOf(document));
  const wantedLang = options.get("lang");
  if (wantedLang !== lang && (wantedLang === "en" || wantedLang === "zh")) {
    location.replace((wantedLang === "zh" ? "../zh/" : "../../") + "embed/index.html" + location.search + location.hash);
    return new Promise(() => {});
  }

  report("ready");
  globalThis.heaplabHost = host;
  // What a widget reports must be what was done in it, so it sees nothing that the site has stored.
  Object.defineProperty(window, "localStorage", { value: memoryStorage() });
  forceTheme(options.get("theme"));
  keepLinksOutOfTheHost();
  const slug = options.get("lesson") ?? "";
  const lesson = data.lessons?.includes(slug) ? heaplabPageData(`../lessons/${slug}/`) : undefined;
  poster.setAttribute("data-shape", lesson && (options.get("views") ?? "text").includes("text") ? "text" : "figure");
  if (options.has("lesson") || location.hash) poster.classList.add("stand-in");
  poster.querySelector("h1")?.replaceChildren(options.get("title") ?? "HeapLab");
  lesson?.then((page) => showPoster(poster, page)).catch(() => {}); // the wasm does without a poster

  await whenSeenOrAsked(poster);
  poster.classList.add("starting");
  globalThis.heaplabLesson = (await lesson) ?? "";
}

/**
 * The host hears "ready" once: when the widget has started, or when it is clear
 * that it will wait. In both cases it answers requests from then on.
 * @param {Element} poster
 * @returns {Promise<unknown>}
 */
function whenSeenOrAsked(poster) {
  const askAgain = askForHeight();
  let announced = false;
  const announce = () => {
    if (!announced) host.tell({ type: "heaplab:ready" });
    announced = true;
  };
  new MutationObserver(() => {
    askAgain();
    announce();
  }).observe(document.documentElement, { attributeFilter: ["data-ready"] });

  return new Promise((start) => {
    hearHost(() => start(true));
    poster.addEventListener("click", start);
    restWhileUnseen(() => options.get("start") === "click" || start(true));
    setTimeout(() => poster.matches(".starting") || announce(), SETTLING_MS);
  });
}

/**
 * Holds back animation frames while the widget is off screen. Nothing in a page works without them.
 * @param {() => void} onSeen
 */
function restWhileUnseen(onSeen) {
  const requestFrame = window.requestAnimationFrame.bind(window);
  /** @type {FrameRequestCallback[]} */
  const held = [];
  let seen = false;
  window.requestAnimationFrame = (callback) => requestFrame((time) => (seen ? callback(time) : held.push(callback)));
  new IntersectionObserver((entries) => {
    seen = entries[entries.length - 1].isIntersecting;
    if (!seen) return;
    held.splice(0).forEach((callback) => requestFrame(callback));
    onSeen();
  }).observe(document.body);
}

/**
 * Gives the poster a lesson's title, and the picture that the widget will open on.
 * @param {Element} poster
 * @param {string} page the JSON of the lesson's own
 */
async function showPoster(poster, page) {
  /** @type {{slug: string, title: string, steps: {id: string, title: string}[]}} */
  const lesson = JSON.parse(page).data;
  const step = lesson.steps.find(({ id }) => id === (options.get("step") ?? location.hash.slice(1))) ?? lesson.steps[0];
  poster.querySelector("h1")?.replaceChildren(options.get("title") ?? (options.has("step") ? step : lesson).title);
  poster.querySelector("#open")?.setAttribute("href", `../lessons/${lesson.slug}/#${step.id}`);
  const picture = await fetchMarkup(`../lessons/${lesson.slug}/posters/${step.id}.svg`);
  poster.querySelector("svg.picture")?.replaceWith(...picture.body.children);
  poster.classList.remove("stand-in");
}

/**
 * Makes the stylesheet's rules for a dark screen hold always, or never.
 * @param {string | null} theme
 */
function forceTheme(theme) {
  if (theme !== "light" && theme !== "dark") return;
  document.documentElement.style.colorScheme = theme;
  /** @param {CSSStyleSheet | CSSRule} group */
  const force = (group) => {
    if (group instanceof CSSMediaRule && group.conditionText.includes("prefers-color-scheme")) {
      group.media.mediaText = group.conditionText.includes(theme) ? "all" : "not all";
    }
    if ("cssRules" in group) [.../** @type {CSSRuleList} */ (group.cssRules)].forEach(force);
  };
  [...document.styleSheets].forEach(force);
}

/** A link that a frame follows would add to the host's history, or put a whole page into the frame. */
function keepLinksOutOfTheHost() {
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a");
    if (!link) return;
    if (link.getAttribute("href")?.startsWith("#")) {
      event.preventDefault();
      if (link.hash) location.replace(link.href);
    } else if (!link.download) {
      link.target = "_blank";
    }
  }, { capture: true });
}
