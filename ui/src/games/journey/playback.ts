import { type Point, plus } from "../../kit/board/cells";
import type { Motion } from "../../kit/board/motion";
import { shockWave, sparks, withTrail } from "../../kit/board/sprays";
import type { Beat } from "../../kit/board/stage";
import type { Advice, Blast, Cell, Match3Event, PlacedTile } from "../../protocol";
import { CHARGE_MS, showBlasts, showLightning } from "../shared/match3/blasts";
import { playFalls } from "../shared/match3/falls";
import { ARRIVE, type Clearing, Playback, type PopEffects } from "../shared/match3/playback";
import { clearsIn, type EventOf, type TileView } from "../shared/match3/script";
import { aim, strike } from "./boss/strike";
import { breakObstacles, piecesOf } from "./breakage";
import { waysOf } from "./flow";
import type { LevelParts } from "./level-parts";
import { GIFTS, throwGift } from "./little-one/gift";
import { type Blow, Performer } from "./team/performer";
import { gainMoves, isFreeTap } from "./team/spare-moves";
import { drift, uncover } from "./wildlife";

/** Between two spare moves that make specials, and between two that only score. */
const SPARE_MOVE_MS = 140;
const SURPLUS_MOVE_MS = 60;
const COMET_MS = 340;

/** Plays the events that only Journey has. */
export class JourneyPlayback extends Playback {
  protected override readonly callsOut = false;
  private readonly performer: Performer;
  /** The move that is playing: where it was made, whether it is free, and how often its power strikes. */
  private playing = { at: { x: 0, y: 0 } as Point, isFree: false, blows: 0 };
  /** What a power adds to the step that is clearing. */
  private blow: Blow | null = null;

  constructor(private readonly level: LevelParts) {
    super(level.board, level.tiles, level.score);
    this.performer = new Performer(level);
    level.board.thrown.push(
      "fx-bee",
      "fx-fire",
      ...piecesOf(level.shown.peek().mechanics),
      ...(level.shown.peek().littleOne ? GIFTS : []),
    );
  }

  override async play(event: Match3Event): Promise<void> {
    switch (event.type) {
      case "flow":
        return playFalls(this.board, waysOf(this.level, event));
      case "uncover":
        return uncover(this.level, event);
      case "drift":
        return drift(this.level, event);
      case "aim":
        return aim(this.level, event);
      case "strike":
        return this.strike(event);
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
      case "gift":
        return this.gift(event);
      case "power":
        return this.power(event);
      case "charge":
        return this.level.team.charge(event);
      case "spareMoves":
        return this.playing.isFree ? undefined : gainMoves(this.level, event, this.playing.at);
      default:
        return super.play(event);
    }
  }

  override windUp(move: Advice, before: TileView, script: Match3Event[]): Promise<void> {
    this.playing = {
      at: this.pointOf(move.to ?? move.from),
      isFree: isFreeTap(this.level.shown.peek(), move),
      blows: clearsIn(script).filter(({ blasts }) => blasts[0]?.kind === "power").length,
    };
    return super.windUp(move, before, script);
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
    clear: EventOf<"clear">,
    { burstAt, hopping }: Clearing,
  ): PopEffects {
    this.level.goals.collect(clear.collected, burstAt, hopping);
    const { motions, beats } = breakObstacles(this.level, clear, burstAt);
    const { blow } = this;
    if (!blow) return { motions, beats };
    return {
      motions: [...motions, ...blow.motions],
      beats: [...beats, ...blow.beats],
      scoresAfter: blow.landsAfter,
    };
  }

  protected override fireBlasts(blasts: Blast[]): Map<Cell, number> {
    this.blow = blasts[0]?.kind === "power" ? this.performer.perform() : null;
    return showBlasts(this.board, blasts, this.paired, this.blow?.reaches);
  }

  private strike(event: EventOf<"strike">): Promise<void> {
    const flying = strike(this.level, event);
    return this.level.fight.isDoomed ? flying : this.praise.companion.endure(event, flying);
  }

  /** A power that strikes is performed with each of its clears, and any other here. */
  private async power(event: EventOf<"power">): Promise<void> {
    const { moves, made } = event;
    await this.performer.enter(event, this.playing.blows);
    if (this.playing.blows > 0) return;
    this.tiles.relocate(moves);
    const { reaches, motions, beats } = this.performer.perform();
    const moved = moves.map(({ to }) => this.tiles.at(to));
    for (const sprite of moved) sprite.putOnTop();
    await this.turnInto(made, (index) => reaches(made[index]?.cell ?? event.at), beats, motions);
    for (const sprite of moved) sprite.place(sprite.point);
  }

  private transform({ origin, made, collected }: EventOf<"transform">): Promise<void> {
    const cells = made.map(({ cell }) => cell);
    this.paired = false;
    showLightning(this.board, cells, this.pointOf(origin), 0);
    this.level.goals.collect(collected, () => CHARGE_MS);
    return this.turnInto(made, (index) => CHARGE_MS + (index * 360) / made.length);
  }

  private async deliver({ cells, points, collected }: EventOf<"deliver">): Promise<void> {
    const { stage } = this.board;
    stage.cue("deliver", "capture");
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
    stage.cue("moss");
    await stage.play([this.tiles.at(to).act("fade-out", { duration: 120, holds: true })]);
    const moss = this.tiles.repaint(to, { kind: "moss" });
    moss.place(this.pointOf(from));
    if (goal !== null) this.level.goals.add(goal, +1);
    await stage.play(
      [this.slide(to, to, { duration: 280 })],
      [moss.act("land", { duration: 380 })],
    );
  }

  private async burn({ fuses, short }: EventOf<"burn">): Promise<void> {
    const { stage } = this.board;
    const counts = Object.entries(fuses);
    for (const [cell, count] of counts) this.tiles.at(cell).face.dataset.fuse = String(count);
    const throb = (cell: Cell): Motion => this.tiles.at(cell).act("throb", { duration: 900 });
    const spent = short.filter((cell) => fuses[cell] === 0);
    stage.tempo = 1;
    if (short.length > 0)
      stage.cue(spent.length > 0 ? "fuseBurnt" : "fuse", spent.length > 0 ? "refusal" : undefined);
    for (const cell of short) this.board.effects.emit(sparks(this.pointOf(cell), 4, 0.9));
    for (const cell of spent) this.ring(cell);
    await stage.play(spent.map(throb), short.filter((cell) => !spent.includes(cell)).map(throb));
  }

  /** A timer that has run out rings. */
  private ring(cell: Cell): void {
    const wave = shockWave(this.pointOf(cell), 5, 520);
    this.board.effects.emit([0, 220, 440].map((delay) => ({ ...wave, delay })));
    this.board.shake(0, 360);
  }

  private async gift(event: EventOf<"gift">): Promise<void> {
    const { stage } = this.board;
    const { cell, tile } = event;
    stage.tempo = 1;
    await throwGift(this.level, event);
    stage.cue("specialMade", "special");
    this.sparkle(cell);
    if (this.tiles.has(cell)) this.tiles.remove(cell);
    await stage.play([this.tiles.add(cell, tile).act("land", { duration: 260, calm: "dim-once" })]);
  }

  /** Spends the spare moves one by one. Each scores, and the last few fly to tiles and change them. */
  private finale({ made, movesSpent, points }: EventOf<"finale">): Promise<void> {
    const { stage, effects } = this.board;
    const { shown } = this.level;
    stage.tempo = 1;
    this.praise.finale(movesSpent);
    const badge = document.querySelector('[data-figure="moves"]');
    const from = badge
      ? plus(this.board.pointOver(badge), { x: 0.4, y: 0.8 })
      : this.board.geometry.centre;
    const surplus = movesSpent - made.length;
    const timeOf = (move: number): number =>
      400 + Math.min(move, surplus) * SURPLUS_MOVE_MS + Math.max(0, move - surplus) * SPARE_MOVE_MS;

    const spend = (move: number): void => {
      const cell = made[move - surplus]?.cell;
      shown.value = { ...shown.value, movesLeft: movesSpent - move - 1 };
      this.score.value += points / movesSpent;
      stage.cue({ sound: "spareMove", step: move });
      const flight = {
        picture: "fx-star",
        from,
        bend: { x: 1, y: -0.6 },
        size: [0.6, 1],
        spin: 5,
        easing: "in",
        life: COMET_MS,
        fade: 0.05,
      } as const;
      effects.emit(
        cell ? withTrail({ ...flight, to: this.pointOf(cell) }, 4) : sparks(from, 2, 1.4),
      );
    };
    const beats = Array.from({ length: movesSpent }, (_, move) => ({
      delay: timeOf(move),
      run: () => spend(move),
    }));
    return this.turnInto(made, (index) => timeOf(surplus + index) + COMET_MS, beats);
  }

  /** Tiles turn into specials, each at its own time. */
  private turnInto(
    made: PlacedTile[],
    timeOf: (index: number) => number,
    beats: Beat[] = [],
    meanwhile: Motion[] = [],
  ): Promise<void> {
    const { stage } = this.board;
    const turns = made.map(({ cell }, index) =>
      this.tiles
        .at(cell)
        .act("turn-into", { duration: 260, delay: timeOf(index), calm: "dim-once" }),
    );
    const changes = made.map(({ cell, tile }, index) => ({
      delay: timeOf(index),
      run: () => {
        this.tiles.repaint(cell, tile);
        this.sparkle(cell);
      },
    }));
    return stage.during(stage.play([...turns, ...meanwhile]), [...beats, ...changes]);
  }
}
