import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/", "dist/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "no-shadow": "error" } },
  { files: ["web/js/**", "web/editor/**", "web/element/**"], languageOptions: { globals: { ...globals.browser, Go: "readonly", fs: "readonly" } } },
  { files: ["web/site/**"], languageOptions: { globals: globals.node } },
  { files: ["web/worker/**"], languageOptions: { globals: { ...globals.serviceworker, RELEASE: "readonly" } } },
];
