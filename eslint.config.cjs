// ESLint's rules, for every JavaScript file that tsconfig.exempt.json does not list.

const js = require("@eslint/js");
const globals = require("globals");
const ts = require("typescript");

const exempt = ts.readConfigFile("tsconfig.exempt.json", ts.sys.readFile).config;

const IN_A_BROWSER = ["static/**/*.{js,mjs}", "tests/**/*.js"];

module.exports = [
  { ignores: [".venv", "dist", ...exempt.include] },
  js.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  { files: IN_A_BROWSER, languageOptions: { globals: globals.browser } },
  { ignores: IN_A_BROWSER, languageOptions: { globals: globals.node } },
];
