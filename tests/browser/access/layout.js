// What is wrong with the layout of the page, or of the sheet over it, as a list of sentences.
({ mayScroll }) => {
  const SLACK = 2;
  const TARGET = 44;
  // These may end in an ellipsis, since the whole text is on the screen or one tap away.
  const ABRIDGED = ".seat-name, .mission, .bubble, .heckle, .holder bdi, .owner bdi, .curtain b, .button:has(bdi), .caption:has(bdi), .stage bdi";
  const LAYERED = ".fan, .home-fan, .tale-line"; // a story scrolls under its teller's name
  const WORD = /\p{L}{2,}/gu;
  const ENDLESS = /\S{16}|wolfe/; // an address, or one of the tour's long names

  const root = document.getElementById("sheet") ?? document.querySelector("main");
  const faults = new Set();
  const styles = new Map();
  const style = (it) => styles.get(it) ?? styles.set(it, getComputedStyle(it)).get(it);
  const lineage = (it) => (it === root.parentElement ? [] : [it, ...lineage(it.parentElement)]);
  const isSeen = (it) =>
    it.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    lineage(it).every((part) => style(part).clipPath !== "inset(50%)");
  const nameOf = (it) => {
    const known = it.closest("button, input, [class]");
    const own = known.matches("button, input") ? `#${known.id.split("-")[0]}` : `.${known.classList[0]}`;
    return known === it ? own : `${own} ${it.localName}`;
  };
  const report = (it, fault) => faults.add(`${nameOf(it)} ${fault}`);
  const sticksOut = (box, [start, end], frame) =>
    box[start] < frame[start] - SLACK || box[end] > frame[end] + SLACK;
  const [ACROSS, DOWN] = [["left", "right"], ["top", "bottom"]];

  function linesOf(node, start = 0, end = node.length) {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    // A font's box is taller than its letters.
    return [...range.getClientRects()]
      .filter(({ width }) => width > 1)
      .map(({ left, right, top, bottom, height }) => (
        { left, right, top: top + height / 4, bottom: bottom - height / 4 }
      ));
  }

  /** Reports a box that cannot be scrolled into view, and returns the part now in view. */
  function clip(owner, box) {
    let reach = { ...box };
    const seen = { ...box };
    for (const part of lineage(owner)) {
      const frame = part.getBoundingClientRect();
      for (const [axis, overflow] of [[ACROSS, style(part).overflowX], [DOWN, style(part).overflowY]]) {
        if (overflow === "visible" && part !== root) continue;
        const [start, end] = axis;
        const scrolls = /auto|scroll/.test(overflow);
        const restsAtEnd = style(part).flexDirection === "column-reverse";
        const above = part.scrollTop + (restsAtEnd ? part.scrollHeight - part.clientHeight : 0);
        const lost = scrolls ? reach[start] < frame[start] - SLACK - above : sticksOut(reach, axis, frame);
        const abridges = style(part).textOverflow === "ellipsis" || style(part).webkitLineClamp !== "none";
        if (lost && !(abridges && part.closest(ABRIDGED))) report(owner, abridges ? "is abridged" : "is cut off");
        if (scrolls || lost) reach = { ...reach, [start]: frame[start], [end]: frame[start] };
        seen[start] = Math.max(seen[start], frame[start]);
        seen[end] = Math.min(seen[end], frame[end]);
      }
    }
    return seen;
  }

  function checkText(node, pieces) {
    const owner = node.parentElement;
    const lines = linesOf(node);
    const holder = owner.closest("button");
    for (const line of lines) {
      const seen = clip(owner, line);
      if (!holder) pieces.push([owner, seen]);
      else if (seen.bottom > seen.top) {
        const frame = holder.getBoundingClientRect();
        if (sticksOut(seen, ACROSS, frame) || sticksOut(seen, DOWN, frame)) report(holder, "spills");
      }
    }
    if (/^[,.:?!)]/.test(node.data) && node.previousSibling?.localName === "bdi") {
      const name = [...node.previousSibling.getClientRects()].at(-1);
      if (lines[0]?.top > name?.bottom) report(owner, "starts a line with punctuation");
    }
    const mayBreak = owner.closest("pre") || style(owner).hyphens === "auto" || ENDLESS.test(node.data);
    if (lines.length < 2 || mayBreak || mayScroll) return;
    for (const { 0: word, index } of node.data.matchAll(WORD)) {
      const parts = linesOf(node, index, index + word.length);
      if (parts.at(-1)?.top > parts[0]?.bottom) report(owner, "breaks a word");
    }
  }

  function checkScrolling(part) {
    const { overflowX, overflowY } = style(part);
    if (/auto|scroll/.test(overflowX) && part.scrollWidth > part.clientWidth + 1) report(part, "scrolls sideways");
    const isTable = part.matches(".page:has(.table, .moment, .verdict)");
    const extra = part.scrollHeight - part.clientHeight;
    if (isTable && !mayScroll && /auto|scroll/.test(overflowY) && extra > 1) report(part, `scrolls ${extra}px`);
  }

  function checkOverlaps(pieces) {
    const shared = (a, b, [start, end]) => Math.min(a[end], b[end]) - Math.max(a[start], b[start]);
    pieces.forEach(([one, a], place) => {
      for (const [other, b] of pieces.slice(place + 1)) {
        if (shared(a, b, ACROSS) <= SLACK || shared(a, b, DOWN) <= SLACK) continue;
        const together = one.contains(other) || other.contains(one) || one.closest(LAYERED)?.contains(other);
        if (!together) report(one, `overlaps ${nameOf(other)}`);
      }
    });
  }

  const pieces = [];
  for (const part of root.querySelectorAll(":not(svg *, textarea)")) {
    if (part.closest("svg") || !isSeen(part)) continue;
    checkScrolling(part);
    const isControl = part.matches("button, input, iframe");
    if (isControl || (part.matches(".card, .portrait, .qr, .scroll") && !part.closest("button")))
      pieces.push([part, clip(part, part.getBoundingClientRect().toJSON())]);
    if (isControl && !part.disabled && Math.min(part.offsetWidth, part.offsetHeight) < TARGET)
      report(part, "is too small to tap");
    for (const node of part.childNodes) if (node.nodeType === Node.TEXT_NODE && node.data.trim()) checkText(node, pieces);
  }
  checkOverlaps(pieces);
  return [...faults];
};
