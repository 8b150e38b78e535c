import js from "@eslint/js";
import globals from "globals";

// The scripts of release 36b9af0 are left out. Every later one is linted.
const RELEASED = [
  "controller/web/static/display/{boards,celebration,main,meter,seats,stage}.js",
  "controller/web/static/pit/{health,main,parts,plot,pool,recall,report}.js",
  "controller/web/static/shared/{api,cards,chips,connection,dom,language,lcd,money,taps,time}.js",
  "controller/web/static/sign-in/main.js",
];

export default [
  { ignores: [".venv/", "build/", "dist/", ...RELEASED] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
];
