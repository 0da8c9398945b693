// The worker of aside.js.

import { read } from "./read.js";

onmessage = ({ data: source }) =>
  read(source).then(
    (result) => postMessage(result, result instanceof ArrayBuffer ? [result] : []),
    () => postMessage(null),
  );
