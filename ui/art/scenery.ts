import { emoji, svg } from "./emoji.ts";

/** A steel jaw trap, open over a pit. */
function trap(): string {
  const teeth = Array.from(
    { length: 10 },
    (_, index) => `<path d="M12.6 4.6h6.8L16 11z" transform="rotate(${index * 36 + 18} 16 16)"/>`,
  );
  return `<circle cx="16" cy="16" r="12.5" fill="#33200f"/><g fill="#f2f5f7">${teeth.join("")}</g>
<circle cx="16" cy="16" r="12.6" fill="none" stroke="#59656e" stroke-width="2.6"/>
<path d="M.5 16h4m23 0h4" stroke="#3c464d" stroke-width="4.5"/><circle cx="16" cy="16" r="2.6" fill="#ffb61e"/>`;
}

const WAVES = `<path d="M3 9q3 4 6 0q3 4 6 0M17 23q3 4 6 0q3 4 6 0" fill="none" stroke="#fff" stroke-opacity=".55" stroke-width="1.1" stroke-linecap="round"/>`;

function shade(name: string): string {
  return `<g fill="#12524a">${emoji(name).replace(/ fill="[^"]+"/g, "")}</g>`;
}

export function sceneryPictures(): [string, string][] {
  return [
    ["trap", svg(trap())],
    ["waves", svg(WAVES)],
    ["shade-palm", svg(shade("palm-tree"))],
    ["shade-tree", svg(shade("deciduous-tree"))],
    ["shade-herb", svg(shade("herb"))],
  ];
}
