import js from "@eslint/js";
import globals from "globals";

const runIn = (files, place) => ({ files, languageOptions: { globals: globals[place] } });

// The recommended rules include no-undef, so a script must import whatever it uses.
export default [js.configs.recommended, runIn(["**/*.js", "**/snapshot.mjs"], "browser"), runIn(["**/*.mjs"], "node")];
