// CodeMirror writes its base rules into a <style> element, which a strict
// Content Security Policy forbids. A constructed sheet is allowed, and putting
// it in a layer lets the site's stylesheet override it.
import { StyleModule } from "style-mod";

const sheet = new CSSStyleSheet();
document.adoptedStyleSheets.push(sheet);

/** @type {Set<StyleModule>} */
const mounted = new Set();

StyleModule.mount = (_root, modules) => {
  const before = mounted.size;
  for (const module of [modules].flat()) mounted.add(module);
  if (mounted.size === before) return;
  sheet.replaceSync(`@layer codemirror { ${[...mounted].map((module) => module.getRules()).join("\n")} }`);
};
