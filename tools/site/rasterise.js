// Prints the SVG on standard input as a PNG.

import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
process.stdout.write(new Resvg(await text(process.stdin)).render().asPng());
