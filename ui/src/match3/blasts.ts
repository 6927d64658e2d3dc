import { SOUNDS } from "../audio/sounds";
import type { Note } from "../audio/synth";
import type { Board } from "../board/board";
import { distance, type Point } from "../board/cells";
import type { Blast, Cell } from "../protocol";

/** Between one special firing and the next that it caught. */
const RELAY_MS = 120;
const LONGEST_RELAY_MS = 600;
/** How long a blast takes to travel one cell. */
const TRAVEL_MS = 32;

interface Show {
  sound: Note[];
  draw(board: Board, blast: Blast, origin: Point, delay: number): void;
}

/** A beam along the row or the column through `origin`, spreading from it. */
function beam(board: Board, origin: Point, across: boolean, delay: number, breadth = 1): void {
  const { centre, width, height } = board.geometry;
  const point = across ? { x: centre.x, y: origin.y } : { x: origin.x, y: centre.y };
  board.effects.show(
    across ? "beam-across" : "beam-down",
    point,
    { duration: 520, delay, calm: "fade-through" },
    { length: across ? width : height, start: (across ? origin.x : origin.y) + 0.5, breadth },
  );
}

function cross(board: Board, origin: Point, delay: number, breadth = 1): void {
  beam(board, origin, true, delay, breadth);
  beam(board, origin, false, delay, breadth);
}

function shake(board: Board, delay: number, duration: number): void {
  board.stage.start([{ element: board.element, keyframes: "shake", duration, delay }]);
}

/** A ray from the bomb to each tile that it takes. */
function rays(board: Board, blast: Blast, origin: Point, delay: number): void {
  board.effects.show("ring", origin, { duration: 450, delay }, { size: 3, colour: "#ffe27a" });
  for (const cell of blast.cells.filter((cell) => cell !== blast.origin)) {
    const target = board.geometry.pointOf(cell);
    const angle = `${Math.atan2(target.y - origin.y, target.x - origin.x)}rad`;
    board.effects.show(
      "ray",
      origin,
      { duration: 480, delay },
      { angle, length: distance(origin, target) },
    );
  }
}

const SHOWS: Record<Blast["kind"], Show> = {
  row: { sound: SOUNDS.line, draw: (board, _, origin, delay) => beam(board, origin, true, delay) },
  column: {
    sound: SOUNDS.line,
    draw: (board, _, origin, delay) => beam(board, origin, false, delay),
  },
  cross: { sound: SOUNDS.cross, draw: (board, _, origin, delay) => cross(board, origin, delay) },
  colour: { sound: SOUNDS.colour, draw: rays },
  wideCross: {
    sound: SOUNDS.wideCross,
    draw(board, _, origin, delay) {
      cross(board, origin, delay, 3);
      shake(board, delay, 300);
    },
  },
  board: {
    sound: SOUNDS.board,
    draw(board, _, origin, delay) {
      board.effects.show("ring", origin, { duration: 620, delay }, { size: 11, colour: "#ffe27a" });
      board.effects.show(
        "ring",
        origin,
        { duration: 620, delay: delay + 110 },
        { size: 7, colour: "#ff8ccb" },
      );
      shake(board, delay, 480);
    },
  },
};

/** Draws the blasts one after another, and returns when each cell is first reached. */
export function showBlasts(board: Board, blasts: Blast[]): Map<Cell, number> {
  const reached = new Map<Cell, number>();
  blasts.forEach((blast, index) => {
    const delay = Math.min(index * RELAY_MS, LONGEST_RELAY_MS);
    const origin = board.geometry.pointOf(blast.origin);
    const { sound, draw } = SHOWS[blast.kind];
    draw(board, blast, origin, delay);
    const notes = sound.map((note) => ({ ...note, delay: (note.delay ?? 0) + delay / 1000 }));
    if (delay < LONGEST_RELAY_MS) board.stage.cue(notes, index === 0 ? "special" : undefined);
    for (const cell of blast.cells) {
      const arrival = delay + TRAVEL_MS * distance(origin, board.geometry.pointOf(cell));
      reached.set(cell, Math.min(arrival, reached.get(cell) ?? arrival));
    }
  });
  return reached;
}
