import type { VNode } from "preact";
import type { Piece } from "../../protocol";
import { partOfPond } from "../shared/turns/terrain";
import { ANIMALS, Token } from "../shared/turns/token";

/** The letters of a written position, weakest first. */
const LETTERS = "rcdwptle";

const GROUNDS: Record<string, string> = {
  "~": "river",
  "#": "trap blue",
  "^": "den blue",
};

/** The piece that a letter stands for: upper case for Red. */
export function pieceOf(letter: string): Piece | null {
  const index = LETTERS.indexOf(letter.toLowerCase());
  const animal = ANIMALS[index];
  if (!letter || !animal) return null;
  return { side: letter === letter.toLowerCase() ? "blue" : "red", animal, rank: index + 1 };
}

export function letterOf({ side, animal }: Piece): string {
  const letter = LETTERS.charAt(ANIMALS.indexOf(animal));
  return side === "red" ? letter.toUpperCase() : letter;
}

export interface Arrow {
  /** Column and row, from the top left. */
  from: [number, number];
  to: [number, number];
  /** Crossed out: a move that is not allowed. */
  refused?: boolean;
}

export interface Scene {
  /** Squares with spaces between. Each is a ground (`.` `~` `#` `^`), and maybe a piece's letter. */
  rows: string[];
  arrows: Arrow[];
}

/** A corner of a board, to illustrate the words beside it. */
export function Diagram({ rows, arrows }: Scene): VNode {
  const squares = rows.flatMap((row, y) => row.split(/ +/).map((code, x) => ({ code, x, y })));
  const columns = squares.length / rows.length;
  return (
    <span class="diagram" style={{ "--columns": columns }} aria-hidden="true">
      {squares.map(({ code, x, y }) => {
        const piece = pieceOf(code.slice(1));
        const ground = code[0] === "." && (x + y) % 2 === 1 ? "mown" : GROUNDS[code.slice(0, 1)];
        const part = partOfPond((way) => rows[y + way.y]?.split(/ +/)[x + way.x]?.[0] === ".");
        return (
          <span key={`${x},${y}`} class={ground} style={{ "--part": part }}>
            {piece && <Token piece={piece} />}
          </span>
        );
      })}
      <svg viewBox={`-0.5 -0.5 ${columns} ${rows.length}`} aria-hidden="true">
        {arrows.map((arrow) => (
          <ArrowMark key={`${arrow.from} ${arrow.to}`} {...arrow} />
        ))}
      </svg>
    </span>
  );
}

function ArrowMark({ from: [x, y], to: [toX, toY], refused }: Arrow): VNode {
  const tip = Math.hypot(toX - x, toY - y) - 0.18;
  const degrees = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  const middle = (tip + 0.18) / 2;
  const path = refused
    ? `M${middle - 0.16} -.16l.32 .32m0 -.32l-.32 .32`
    : `M.36 0H${tip}m-.17 -.17l.17 .17l-.17 .17`;
  return (
    <g
      class={refused ? "arrow refused" : "arrow"}
      transform={`translate(${x} ${y}) rotate(${degrees})`}
    >
      <path d={path} />
      <path d={path} />
    </g>
  );
}
