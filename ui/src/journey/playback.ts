import type { Signal } from "@preact/signals";
import { SOUNDS } from "../audio/sounds";
import type { Board } from "../board/board";
import type { Motion } from "../board/motion";
import { t } from "../i18n";
import { showRays } from "../match3/blasts";
import { banner } from "../match3/cheers";
import type { TileView } from "../match3/game";
import { ARRIVE, Playback } from "../match3/playback";
import type { EventOf } from "../match3/script";
import type { Tiles } from "../match3/tiles";
import type { Cell, JourneyView, Match3Event, Obstacle, PlacedTile } from "../protocol";
import { flowMotions } from "./flow";
import type { Goals } from "./goals";
import type { Ground } from "./ground";

const SHARDS: Record<Obstacle, string> = {
  ice: "#dff6ff",
  crate: "var(--splinter)",
  vine: "#3fae2a",
  moss: "var(--tile-moss)",
};

/** What a level's script changes, apart from its tiles. */
interface Surroundings {
  ground: Ground;
  goals: Goals;
  shown: Signal<JourneyView>;
}

/** Plays the events that only Journey has. */
export class JourneyPlayback extends Playback {
  constructor(
    board: Board,
    tiles: Tiles,
    score: Signal<number>,
    private readonly level: Surroundings,
  ) {
    super(board, tiles, score);
  }

  override async play(event: Match3Event): Promise<void> {
    switch (event.type) {
      case "clear":
        await super.play(event);
        return this.wear(event);
      case "flow":
        return this.flow(event);
      case "transform":
        return this.transform(event);
      case "deliver":
        return this.deliver(event);
      case "spread":
        return this.spread(event);
      case "burn":
        return this.burn(event);
      case "finale":
        return this.finale(event);
      default:
        return super.play(event);
    }
  }

  /** Tiles can't drop in through holes and crates, so they appear where they are. */
  override deal(view: TileView): Promise<void> {
    this.tiles.settle(view.tiles);
    return this.board.stage.play(
      this.tiles
        .all()
        .map(([, sprite]) =>
          sprite.act("arrive", { ...ARRIVE, delay: (sprite.point.x + sprite.point.y) * 22 }),
        ),
    );
  }

  protected override alongside(
    { hits = [], collected = [], cells }: EventOf<"clear">,
    delayOf: (cell: Cell) => number,
  ): Motion[] {
    const { effects, stage } = this.board;
    this.level.goals.collect(collected, delayOf);
    if (hits.length > 0) stage.cue(SOUNDS.crack);
    const shards = hits.map(({ cell, obstacle }) => ({
      point: this.pointOf(cell),
      colour: SHARDS[obstacle],
      delay: delayOf(cell),
    }));
    if (!stage.hurried) effects.scatter(shards, 2);
    const shaken = new Set(
      hits.map(({ cell }) => cell).filter((cell) => !cells.includes(cell) && this.tiles.has(cell)),
    );
    return [...shaken].map((cell) =>
      this.tiles.at(cell).act("wiggle", { duration: 160, delay: delayOf(cell) }),
    );
  }

  /** Leaves each obstacle that was hit with the layers that it has left. */
  private wear({ hits = [] }: EventOf<"clear">): void {
    for (const { cell, obstacle, left } of hits) {
      if (obstacle === "ice") this.level.ground.setIce(cell, left);
      if (obstacle === "vine") this.level.ground.cutVine(cell);
      if (obstacle === "crate" && left > 0)
        this.tiles.repaint(cell, { kind: "crate", layers: left });
    }
  }

  private async flow(flow: EventOf<"flow">): Promise<void> {
    const { stage, geometry } = this.board;
    const { falls, landings } = flowMotions(flow, this.tiles, geometry);
    await stage.play(falls, stage.hurried ? [] : landings);
    stage.cue(SOUNDS.land);
  }

  private transform({ origin, made, collected }: EventOf<"transform">): Promise<void> {
    showRays(
      this.board,
      made.map(({ cell }) => cell),
      this.pointOf(origin),
      0,
    );
    this.board.stage.cue(SOUNDS.colour, "special");
    this.level.goals.collect(collected);
    return this.turnInto(made, 140);
  }

  private async deliver({ cells, points, collected }: EventOf<"deliver">): Promise<void> {
    const { stage } = this.board;
    stage.cue(SOUNDS.deliver, "capture");
    await stage.play(
      cells.map((cell) =>
        this.tiles
          .at(cell)
          .act("drop-out", { duration: 240, easing: "ease-in", holds: true, calm: "fade-out" }),
      ),
    );
    this.score.value += points;
    this.level.goals.collect(collected);
    for (const cell of cells) this.tiles.remove(cell);
  }

  private async spread({ from, to, goal }: EventOf<"spread">): Promise<void> {
    const { stage } = this.board;
    stage.tempo = 1;
    stage.cue(SOUNDS.spread);
    await stage.play([this.tiles.at(to).act("fade-out", { duration: 120, holds: true })]);
    const moss = this.tiles.repaint(to, { kind: "moss" });
    moss.place(this.pointOf(from));
    if (goal !== null) this.level.goals.add(goal, +1);
    await stage.play(
      [this.slide(to, to, { duration: 280 })],
      [moss.act("land", { duration: 380 })],
    );
  }

  private async burn({ fuses }: EventOf<"burn">): Promise<void> {
    const { stage, effects } = this.board;
    const counts = Object.entries(fuses);
    for (const [cell, count] of counts) this.tiles.at(cell).face.dataset.fuse = String(count);
    const spent = counts.filter(([, count]) => count === 0).map(([cell]) => cell);
    if (spent.length === 0) return;
    stage.tempo = 1;
    stage.cue(SOUNDS.board, "refusal");
    for (const cell of spent)
      effects.show(
        "fireball",
        this.pointOf(cell),
        { duration: 700, calm: "fade-through" },
        { size: 3 },
      );
    await stage.play([{ element: this.board.element, keyframes: "shake", duration: 600 }]);
  }

  private async finale({ made, movesSpent, points }: EventOf<"finale">): Promise<void> {
    const { shown } = this.level;
    this.board.stage.tempo = 1;
    banner(this.board, "headline", t().journey.finale);
    this.board.stage.cue(SOUNDS.levelUp, "bigChain");
    shown.value = { ...shown.value, movesLeft: shown.value.movesLeft - movesSpent };
    this.score.value += points;
    await this.turnInto(made, 350);
  }

  /** Tiles turn into specials, one after another. */
  private async turnInto(made: PlacedTile[], delay: number): Promise<void> {
    const { stage } = this.board;
    const gap = Math.min(70, 420 / made.length);
    await stage.play(
      made.map(({ cell }) => this.tiles.at(cell).act("swell", { duration: delay, holds: true })),
    );
    await stage.play(
      made.map(({ cell, tile }, index) =>
        this.tiles.repaint(cell, tile).act("turn-up", { ...ARRIVE, delay: index * gap }),
      ),
    );
  }
}
