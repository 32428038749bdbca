// What the access tests ask of a page. Each function returns the faults that it finds, a line each.
/* global document, getComputedStyle, innerHeight, innerWidth, NodeFilter */

const nameOf = (element) => (element.id ? `#${element.id}` : `${element.localName}.${element.className}`);
const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);

/** Only these may scroll sideways: code, tables and strips of buttons. */
const mayScroll = "pre, .cm-scroller, .scroller, .rows, .exchanges, .offers, .threads, .run-choice";

globalThis.faults = {
  /** Only contrast depends on the theme, so a second theme needs only those rules. */
  async axe(coloursOnly) {
    const runOnly = coloursOnly ? ["color-contrast", "link-in-text-block"] : undefined;
    const { violations } = await globalThis.axe.run(document, { runOnly, resultTypes: ["violations"], iframes: false });
    return violations.filter(({ impact }) => ["serious", "critical"].includes(impact))
      .map(({ id, nodes }) => `${id}: ${nodes.slice(0, 3).map((node) => `${node.target} ${node.failureSummary}`).join("; ")}`).join("\n");
  },

  /** The focus must be on something that is on the screen, uncovered and ringed. */
  focus() {
    const focused = document.activeElement;
    if (focused === document.body) return "nothing has the focus";
    const outer = focused.closest(".cm-editor, .scrubber") ?? focused;
    if (outer.matches("h1.unseen, iframe")) return "";
    if (getComputedStyle(outer).outlineStyle === "none" && !outer.matches("h1")) return `${nameOf(outer)} has no ring`;
    const seen = [...outer.getClientRects()].some((box) => {
      const top = Math.max(box.top, 0), bottom = Math.min(box.bottom, innerHeight);
      return bottom - top >= Math.min(box.height / 2, 24) &&
        [0.1, 0.5, 0.9].some((share) => outer.contains(document.elementFromPoint(box.x + box.width / 2, top + share * (bottom - top))));
    });
    return seen ? "" : `${nameOf(outer)} has the focus out of sight`;
  },

  /** No words may be cut off, and no prose may have to be scrolled sideways. */
  layout() {
    const found = new Set();
    if (document.documentElement.scrollWidth > innerWidth) found.add("the page scrolls sideways");
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), range = document.createRange();
    for (let words; (words = walker.nextNode());) {
      const parent = words.parentElement;
      if (!words.data.trim() || parent.closest(`${mayScroll}, select, textarea`) || !parent.checkVisibility({ visibilityProperty: true })) continue;
      const around = lineage(parent).map((element) => [element, getComputedStyle(element)]);
      if (around.some(([, style]) => style.clipPath !== "none")) continue; // for screen readers only
      range.selectNodeContents(words);
      const box = range.getBoundingClientRect();
      for (const [element, { overflowX, overflowY, display }] of around) {
        if (overflowX === "visible" || display === "contents") continue;
        const frame = element.getBoundingClientRect(), slack = 4; // a font's box is taller than its letters
        const beside = box.left < frame.left - 1 || box.right > frame.right + 1;
        const beyond = overflowY === "hidden" && (box.top < frame.top - slack || box.bottom > frame.bottom + slack);
        if (beside || beyond) found.add(`"${words.data.slice(0, 40)}" is cut off by ${nameOf(element)}`);
        if (overflowY === "auto") break;
      }
    }
    return [...found].join("\n");
  },
};
