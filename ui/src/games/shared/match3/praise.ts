import { signal } from "@preact/signals";
import { formatNumber, t } from "../../../i18n";
import type { Board } from "../../../kit/board/board";
import { centreOf } from "../../../kit/board/cells";
import { isSparing } from "../../../kit/board/detail";
import { confetti } from "../../../kit/board/sprays";
import type { CallOut, Medal, Tile } from "../../../protocol";
import { CompanionActing } from "./companion-acting";
import { cellsTouched, type EventOf } from "./script";

/** The tiles that a move clears for each grade of praise. */
const GRADES = [10, 17, 27, 42];
/** With so few colours a long cascade is the rule, and praise takes twice the tiles. */
const FEW_COLOURS = 3;
/** The chain badge stops growing here. */
const LARGEST_CHAIN = 8;
/** More lines than this would not fit. */
const MOST_CALL_OUTS = 2;
const POINTS_RISE = { keyframes: "points-rise", duration: 560, delay: 100 };

/** Each is a new object, so that the same words are shown again. */
export interface Words {
  text: string;
  /** From 0 to 3. Higher is larger and more colourful. */
  grade: number;
}

/** What the game says about a move. The panel shows it, clear of the board. */
export class Praise {
  readonly words = signal<Words | null>(null);
  readonly chain = signal<Words | null>(null);
  readonly companion: CompanionActing;
  private move = { cleared: 0, grade: -1, worth: 1 };

  constructor(private readonly board: Board) {
    this.companion = new CompanionActing(board);
  }

  beginMove(tiles: Tile[]): void {
    const colours = new Set(tiles.flatMap((tile) => (tile.kind === "colour" ? [tile.colour] : [])));
    this.move = { cleared: 0, grade: -1, worth: colours.size <= FEW_COLOURS ? 0.5 : 1 };
  }

  /** The points of one step, the length of the chain, and its call-outs or its praise. */
  step(clear: EventOf<"clear">, earned: CallOut[]): void {
    const { move, board } = this;
    if (board.stage.skipping) return;
    // A power's second blow may find nothing left to strike.
    if (clear.points > 0) this.showPoints(clear);
    if (clear.chain > 1) this.chain.value = { text: t().match3.chain(clear.chain), grade: 0 };

    move.cleared += clear.cells.length * move.worth;
    const grade = GRADES.filter((tiles) => move.cleared >= tiles).length - 1;
    const callOuts = new Set(earned.map((callOut) => t().match3.callOuts[callOut]));
    if (callOuts.size > 0)
      this.say([...callOuts].slice(-MOST_CALL_OUTS).join("\n"), Math.max(0, grade));
    if (grade <= move.grade) return;
    if (callOuts.size === 0) this.say(t().match3.praise[grade] as string, grade);
    if (move.grade < 0) this.companion.react("cheer");
    move.grade = grade;
    board.stage.cue({ sound: "praise", step: grade });
  }

  level(level: number): void {
    this.celebrate(t().match3.levelReached(level));
  }

  medal(medal: Medal): void {
    this.celebrate(t().daily.earned[medal]);
  }

  best(): void {
    this.celebrate(t().match3.newBest, "win");
  }

  /** The steps that follow are the game's doing, and earn no praise. */
  finale(spareMoves: number): void {
    this.move.grade = GRADES.length;
    this.celebrate(spareMoves > 0 ? t().journey.finale : t().journey.endings.won);
  }

  reshuffle(): void {
    this.say(t().match3.reshuffling, 0);
    this.board.stage.cue("reshuffle", "chain");
  }

  private celebrate(text: string, sound: "levelUp" | "win" = "levelUp"): void {
    const { effects, geometry, stage } = this.board;
    this.say(text, 2);
    this.companion.react("cheer");
    effects.emit(confetti({ x: geometry.centre.x, y: -1.5 }, 20, geometry.width / 2));
    stage.cue(sound, sound === "win" ? "win" : "chain");
  }

  private say(text: string, grade: number): void {
    if (!this.board.stage.skipping) this.words.value = { text, grade };
  }

  private showPoints(clear: EventOf<"clear">): void {
    const { geometry, effects } = this.board;
    const middle = centreOf(cellsTouched(clear).map((cell) => geometry.pointOf(cell)));
    const heat = Math.min(clear.chain, LARGEST_CHAIN);
    // Kept off the sides, where a long number would leave the screen.
    const point = { x: Math.min(Math.max(middle.x, 0.5), geometry.width - 1.5), y: middle.y };
    effects.say(
      "points",
      `+${formatNumber(clear.points)}`,
      point,
      isSparing.peek() ? POINTS_RISE : { duration: 800, delay: 100 },
      { heat },
    );
  }
}
