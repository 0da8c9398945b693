// Prints the SVG on standard input as a PNG. The arguments are the files of its fonts.

import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
const font = { fontBuffers: process.argv.slice(2).map((path) => readFileSync(path)) };
process.stdout.write(new Resvg(await text(process.stdin), { font }).render().asPng());
