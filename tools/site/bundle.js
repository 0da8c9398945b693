// Writes boot.js, network.js, main.css and the fonts that it uses into the folder given.

import { build } from "esbuild";

try {
  await build({
    entryPoints: {
      boot: "game/browser/js/boot.js",
      network: "game/browser/js/network/index.js",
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
