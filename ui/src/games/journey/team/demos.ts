// What each power's demo shows, on a board of five by five. These are pictures, not rules.
import type { Cell, Power } from "../../../protocol";

export interface Demo {
  /** Where the animal starts, and where it stops if that differs. */
  walk: [Cell, Cell?];
  /** The cells that it changes, parted by spaces. Those joined by "+" change together. */
  cells: string;
  /** What they become. With none, they are cleared. */
  become?: string;
  /** Where each of them slides to instead. */
  slideTo?: string;
  /** Tiles that take the place of the usual ones. */
  tiles?: Record<Cell, string>;
  /** What floats up at the end. */
  gain?: string;
}

export const DEMOS: Record<Power, Demo> = {
  spray: { walk: ["a3"], cells: "a3 b3 c3 d3 e3" },
  dive: { walk: ["c5", "c1"], cells: "c5 c4 c3 c2 c1" },
  hop: { walk: ["a5", "c3"], cells: "c3 b4+d4+b2+d2 a5+e5+a1+e1" },
  stomp: { walk: ["c5", "c3"], cells: "c3 b4+c4+d4+b3+d3+b2+c2+d2" },
  graze: { walk: ["c3"], cells: "c3 b5 e4 d1 a2" },
  gnaw: {
    walk: ["a2", "c2"],
    cells: "b4 d4 e3 d1",
    tiles: { b4: "crate-1", d4: "crate-1", e3: "crate-1", d1: "crate-1" },
  },
  juggle: { walk: ["c3"], cells: "a5+e1", slideTo: "e1 a5" },
  sidle: { walk: ["b2", "c2"], cells: "a3+b3+c3+d3+e3", slideTo: "b3 c3 d3 e3 a3" },
  dazzle: { walk: ["c1"], cells: "c3 b3+d3 c4 b4+d4", become: "2" },
  dig: { walk: ["a2", "b2"], cells: "c3", become: "burst" },
  swarm: { walk: ["c3"], cells: "a5 e4 b1", become: "bee" },
  roar: { walk: ["a1"], cells: "c3 c4+c2+b3+d3 c5+c1+a3+e3", tiles: { c3: "stripe" } },
  doze: { walk: ["c4", "c3"], cells: "c3", gain: "+" },
};
