// A sheet like the game's own, for the times when there is no Python or it has not been asked.

import { element, say } from "./words.js";

const button = (className, words, onclick) =>
  element("button", { type: "button", className, onclick }, words);

export function showSheet(title, words, ...parts) {
  const opener = document.activeElement;
  const page = document.getElementById("app");
  const close = () => {
    cover.remove();
    page.inert = false;
    opener.focus({ preventScroll: true });
  };
  const onkeydown = (event) => {
    event.stopPropagation(); // or Escape would also close the game's own sheet, under this one
    if (event.key === "Escape") close();
  };
  const sheet = element(
    "section",
    { className: "sheet", role: "dialog", ariaModal: "true", ariaLabel: title, tabIndex: -1 },
    element("header", {}, element("h2", {}, title), button("link", say("close"), close)),
    element("div", { className: "sheet-body" }, element("p", {}, words), ...parts),
  );
  const cover = element(
    "div",
    { id: "way-out", onkeydown },
    element("div", { className: "backdrop", onclick: close }),
    sheet,
  );
  document.getElementById("way-out")?.remove();
  document.body.append(cover);
  page.inert = true;
  sheet.focus({ preventScroll: true });
}

export function textToCopy(value) {
  const field = element("textarea", { value, readOnly: true, ariaLabel: say("copy_this") });
  const outcome = element("p", { className: "caption", role: "status" });
  const copy = () => {
    field.focus({ preventScroll: true });
    field.select();
    // Unlike navigator.clipboard, this old way needs no permission from the page.
    outcome.textContent = say(document.execCommand("copy") ? "copied" : "copy_by_hand");
  };
  return [field, button("button gold", say("copy"), copy), outcome];
}
