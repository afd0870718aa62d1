import js from "@eslint/js";
import globals from "globals";

// The player's files are joined into one script, so each sees what the others declare. tsc checks those names.
const player = { languageOptions: { sourceType: "script", globals: globals.browser }, rules: { "no-undef": "off" } };

export default [
  js.configs.recommended,
  { files: ["assets/player/*.js"], ...player },
  { files: ["tests/player/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
