// The throne room's style sheet is fetched only by a screen that has room to show it.

import { pinned } from "./release.js";

export const wideScreen = matchMedia("(min-width: 48em) and (min-height: 38em)");

export function styleWideScreens() {
  if (!wideScreen.matches) {
    wideScreen.addEventListener("change", styleWideScreens, { once: true });
    return;
  }
  const { url: href, integrity } = pinned("throne.css");
  const { media } = wideScreen;
  const link = document.createElement("link");
  Object.assign(link, { id: "throne-style", rel: "stylesheet", crossOrigin: "", integrity, media, href });
  document.head.append(link);
}
