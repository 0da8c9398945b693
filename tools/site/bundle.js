// Writes boot.js, the scripts that it loads later, main.css and its fonts into the folder given.

import { existsSync, readdirSync } from "node:fs";
import { build } from "esbuild";

const SCRIPTS = "game/browser/js";
const lazy = readdirSync(SCRIPTS).filter((name) => existsSync(`${SCRIPTS}/${name}/index.js`));

try {
  await build({
    entryPoints: {
      boot: `${SCRIPTS}/boot.js`,
      ...Object.fromEntries(lazy.map((name) => [name, `${SCRIPTS}/${name}/index.js`])),
      main: "styles/main.css",
    },
    outdir: process.argv[2],
    bundle: true,
    minify: true,
    format: "esm",
    // Older than Pyodide allows, so that a browser too old for the game can still say so.
    target: "es2020",
    external: ["./pyscript/core.js"],
    loader: { ".woff2": "file" },
    assetNames: "fonts/[name]",
    // A browser would skip the broken rule in silence.
    logOverride: { "css-syntax-error": "error" },
  });
} catch {
  process.exitCode = 1; // esbuild has printed the reason.
}
