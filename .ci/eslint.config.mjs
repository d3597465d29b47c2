import js from "@eslint/js";
import globals from "globals";

// The recommended rules include no-undef, so a script must import whatever it uses.
export default [js.configs.recommended, { languageOptions: { globals: globals.browser } }];
