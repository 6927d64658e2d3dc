// What the tour looks for at each stop. Each function runs in the page.

/** Lists text that is cut off or overlaps, and a board smaller than it could be. */
export function findLayoutFaults() {
  const root = document.querySelector("dialog:not(:has(dialog))") ?? document.querySelector("#app");
  const faults = [];
  const lines = [];
  const isScrolledAway = ({ left, top, right, bottom }, list) => {
    const seen = list?.getBoundingClientRect();
    return (
      seen && (left < seen.left || right > seen.right || top < seen.top || bottom > seen.bottom)
    );
  };
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const parent = texts.currentNode.parentElement;
    if (!parent.checkVisibility() || parent.closest(".offstage, .board, .token, .toast, .notices"))
      continue;
    const range = document.createRange();
    range.selectNodeContents(texts.currentNode);
    const holder = parent.closest(
      ".button, .tab, .choice label, .card, .lesson, .player, .dialog-card, .header, main",
    );
    const scroller = parent.closest(".dialog-body, .page-scroll");
    const bounds = holder.getBoundingClientRect();
    // A player's name may be shortened if it is long, and then only its box is seen.
    const isLongName = parent.matches(".person-name") && texts.currentNode.data.length > 10;
    for (const box of (isLongName ? parent : range).getClientRects()) {
      const text = texts.currentNode.data.slice(0, 30);
      if (isScrolledAway(box, parent.closest(".move-strip, .move-tree"))) continue;
      if (
        box.left < Math.max(0, bounds.left) - 1 ||
        box.right > Math.min(innerWidth, bounds.right) + 1
      )
        faults.push(`cut off: ${text}`);
      lines.push({ text, box, scroller });
    }
  }

  const board = root.querySelector(".board");
  if (board) {
    const [box, host] = [board, board.parentElement].map((element) =>
      element.getBoundingClientRect(),
    );
    const spare = Math.min(host.width - box.width, host.height - box.height);
    if (spare < 0 || spare > 10) faults.push(`the board leaves ${spare}px unused`);
    lines.push({ text: "the board", box, scroller: null });
  }

  for (const [index, one] of lines.entries()) {
    for (const other of lines
      .slice(index + 1)
      .filter(({ scroller }) => scroller === one.scroller)) {
      const across =
        Math.min(one.box.right, other.box.right) - Math.max(one.box.left, other.box.left);
      const down =
        Math.min(one.box.bottom, other.box.bottom) - Math.max(one.box.top, other.box.top);
      // A line's box is taller than its letters.
      if (across > 1 && down > 0.4 * Math.min(one.box.height, other.box.height))
        faults.push(`overlap: ${one.text} and ${other.text}`);
    }
  }
  return faults;
}

/** Lists all that would take a touch meant for a cell of the board. */
export function findThingsInTheWay() {
  if (document.querySelector("dialog")) return [];
  const things = [...document.querySelectorAll(".board .cell")].flatMap((cell) => {
    const { x, y, width, height } = cell.getBoundingClientRect();
    return [0.1, 0.9]
      .map((share) => document.elementFromPoint(x + width * share, y + height * share))
      .filter((thing) => thing !== cell && !thing?.matches(".tap-shield"));
  });
  return [...new Set(things.map((thing) => `in the way: ${thing?.className}`))];
}

/** Lists what a player would have to scroll to or squint at. Large text is allowed to scroll. */
export function findHardToUse() {
  const SMALLEST_TEXT = 9;
  const root = [...document.querySelectorAll("#app, dialog")].pop();
  const faults = [];
  const shown = (element) => element.checkVisibility() && !element.closest(".offstage");

  const needed = ":is(.home, .game, .zoo > .header, .ceremony) .button, .board, .game-door .button";
  const inDialog = ".dialog-actions .button, .final-score, .zoo-news > :first-child h3";
  for (const element of root.querySelectorAll(root.matches("dialog") ? inDialog : needed)) {
    const { top, bottom } = element.getBoundingClientRect();
    const room = (element.closest(".dialog-body, dialog, main") ?? root).getBoundingClientRect();
    if (shown(element) && (top < room.top - 1 || bottom > room.bottom + 1))
      faults.push(`out of view: ${element.textContent.slice(0, 20) || element.className}`);
  }

  const sizeOf = (element) => Number.parseFloat(getComputedStyle(element).fontSize);
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement: parent } = texts.currentNode;
    if (!shown(parent) || !data.trim()) continue;
    if (sizeOf(parent) < SMALLEST_TEXT && !parent.closest("svg"))
      faults.push(`${sizeOf(parent)}px text: ${parent.className || data}`);
    // A button's own words are its label. A line of description in it may wrap like any other.
    if (!parent.matches(".button, .button strong, .choice input + span")) continue;
    for (const { 0: word, index } of data.matchAll(/[^\s：，-]+/g)) {
      const range = document.createRange();
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => Math.round(top))).size > 1)
        faults.push(`broken label: ${word}`);
    }
  }
  return [...new Set(faults)];
}

/** Lists what is swiped or dragged, and lies within so many pixels of a side, where Back begins. */
export function findUnderBackGesture(strip) {
  return [...document.querySelectorAll(".board .grid, .timeline input")].flatMap((element) => {
    const { left, right } = element.getBoundingClientRect();
    const room = Math.min(left, innerWidth - right);
    return room < strip - 1 ? [`${room}px from the edge: ${element.className || "slider"}`] : [];
  });
}
