// Writes the scripts, the style sheets and their fonts into the folder given.

import { existsSync, readdirSync } from "node:fs";
import { build } from "esbuild";

const SCRIPTS = "game/browser/js";
const lazy = readdirSync(SCRIPTS).filter((name) => existsSync(`${SCRIPTS}/${name}/index.js`));
const modules = {
  ...Object.fromEntries(lazy.map((name) => [name, `${SCRIPTS}/${name}/index.js`])),
  main: "styles/main.css",
  poster: "styles/embed/poster.css",
  throne: "styles/throne/throne.css",
};
// boot.js must run before the first paint, and not every browser has workers that are modules.
const classics = { boot: `${SCRIPTS}/boot.js`, sw: `${SCRIPTS}/service-worker/main.js` };

const options = {
  outdir: process.argv[2],
  bundle: true,
  minify: true,
  loader: { ".woff2": "file" },
  assetNames: "fonts/[name]",
  // A browser would skip the broken rule in silence.
  logOverride: { "css-syntax-error": "error" },
  // Older than Pyodide allows, so that a browser too old for the game can still say so.
  target: "es2020",
};

try {
  await build({ ...options, entryPoints: modules, format: "esm" });
  await build({ ...options, entryPoints: classics, format: "iife" });
} catch {
  process.exitCode = 1; // esbuild has printed the reason.
}
