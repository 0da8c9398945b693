// The game is a guest on another's page. These changes lie under all of its code and libraries,
// so that no screen has to remember them.

export function isolateFromPage() {
  history.pushState = history.replaceState; // a frame's entries would fill the page's Back button
  keepFocusAndScrollInside();
  if (!hasStorage()) Object.defineProperty(window, "localStorage", { value: storageInMemory() });
}

function keepFocusAndScrollInside() {
  const { focus } = HTMLElement.prototype;
  HTMLElement.prototype.focus = function (options) {
    if (document.hasFocus()) focus.call(this, { ...options, preventScroll: true });
    if (!options?.preventScroll) reveal(this);
  };
  Element.prototype.scrollIntoView = function () {
    reveal(this);
  };
}

/** The browser's own way would go on to scroll the page round the frame. */
function reveal(target) {
  for (let holder = target.parentElement; holder; holder = holder.parentElement) {
    if (!/auto|scroll/.test(getComputedStyle(holder).overflowY)) continue;
    const inner = target.getBoundingClientRect();
    const outer = holder.getBoundingClientRect();
    holder.scrollTop += Math.min(inner.top - outer.top, Math.max(0, inner.bottom - outer.bottom));
  }
}

function hasStorage() {
  try {
    return localStorage.length >= 0;
  } catch {
    return false;
  }
}

/** Saves and decks then last as long as the frame, which is all that a reader expects of it. */
function storageInMemory() {
  return Object.create({
    getItem(key) {
      return Object.hasOwn(this, key) ? this[key] : null;
    },
    setItem(key, value) {
      this[key] = String(value);
    },
    removeItem(key) {
      delete this[key];
    },
  });
}
