import { cutOut, shaded } from "../draw.ts";

/** One cane from the ground up to `top`, with a pair of leaves at its upper joints. */
function cane(x: number, top: number, lean: number): string {
  const joints = [78, 61, 44, 27].filter((y) => y > top + 6);
  const leaves = [top + 3, ...joints.slice(-2)].map((y, index) => {
    const way = index % 2 === (lean > 0 ? 0 : 1) ? 1 : -1;
    return `<path d="M${x} ${y}q${way * 9} -11 ${way * 25} -7q${way * -11} 9 ${way * -25} 7q${way * 14} -2 ${way * 19} 11q${way * -14} -1 ${way * -19} -11"/>`;
  });
  return `<g transform="rotate(${lean} ${x} 94)">
${shaded(`<rect x="${x - 4}" y="${top}" width="8" height="${94 - top}" rx="3"/>`, ["#7cd044", "#2f8c30"])}
<path d="M${x - 1.6} ${top + 4}V90" stroke="#d4f890" stroke-opacity=".6" stroke-width="1.6" stroke-linecap="round"/>
<path d="${joints.map((y) => `M${x - 4} ${y}h8`).join("")}" stroke="#246c28" stroke-width="2" stroke-linecap="round"/>
${shaded(leaves.join(""), ["#58c040", "#1c7834"])}</g>`;
}

/** What only Journey's map shows. */
export const MAP = {
  bamboo: cutOut(cane(39, 24, -7) + cane(61, 18, 6) + cane(50, 8, -1), 192),
};
