// Links, downloads and printing, any of which the page round the frame may forbid in silence.

import { showSheet, textToCopy } from "./sheet.js";
import { element, say } from "./words.js";

const OURS_ALONE = ["theme", "accent", "card", "show"];

/** The full site, asked for the same game. */
export function siteLink() {
  const link = new URL(`./${location.search}${location.hash}`, location.href);
  for (const name of OURS_ALONE) link.searchParams.delete(name);
  return link.href;
}

export function openTab(url) {
  const tab = open(url, "_blank"); // with "noopener", a refusal could not be told from success
  if (!tab) showSheet(say("link"), say("link_why"), ...textToCopy(url));
  try {
    tab.opener = null;
  } catch {
    // There is none, or it is in a sandbox of its own.
  }
  return Boolean(tab);
}

export function offerWaysOut() {
  addEventListener("click", followLink);
  watchDownloads();
  watchPrinting();
}

function followLink(event) {
  const link = event.target.closest?.("a[href]");
  if (!link) return;
  if (link.hasAttribute("download")) return event.isTrusted && offerFile(link);
  event.preventDefault();
  if (link.getAttribute("href").startsWith("#")) location.replace(link.href);
  else openTab(link.href);
}

// A script saves a file by clicking a link that is in no document, where no listener hears it.
function watchDownloads() {
  const { click } = HTMLElement.prototype;
  HTMLAnchorElement.prototype.click = function () {
    click.call(this);
    if (this.hasAttribute("download")) offerFile(this);
  };
}

/** Nothing tells whether a download was allowed, so the other way is always shown. */
async function offerFile({ href, download }) {
  const title = say("file", { name: download });
  if (/\.(png|jpe?g)$/.test(download)) {
    return showSheet(title, say("file_picture"), element("img", { src: href, alt: download }));
  }
  try {
    const bytes = await (await fetch(href)).arrayBuffer();
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    showSheet(title, say("file_text"), ...textToCopy(text));
  } catch {
    showSheet(title, say("file_other"));
  }
}

function watchPrinting() {
  const { print } = window;
  window.print = () => {
    const refusal = setTimeout(showSheet, 1000, say("print"), say("print_why"));
    addEventListener("beforeprint", () => clearTimeout(refusal), { once: true });
    print();
  };
}
