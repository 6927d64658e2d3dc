import { effect } from "@preact/signals";
import type { PictureName } from "../../../art/names.ts";
import type { Cell, FromTo } from "../../protocol";
import { suspended } from "../../state/lifecycle";
import { keepSwipes } from "../../state/stray-gestures";
import { Bitmaps } from "./bitmaps";
import type { Geometry, Point } from "./cells";
import { isSparing, reconsiderDetail } from "./detail";
import { createDiv } from "./dom";
import { Effects } from "./effects";
import { Floor } from "./floor/floor";
import type { BoardPlace } from "./floor/looks";
import { Grid } from "./grid";
import { type Controls, listenToKeys, listenToPointer, rehearseDrag } from "./input";
import { Marks } from "./marks";
import type { Scale } from "./painter";
import { Particles } from "./particles";
import { Pointer } from "./pointer";
import { fitBoard } from "./sizing";
import { Stage } from "./stage";

/** What every game draws on: a grid of cells, a layer of sprites over it, and marks and effects on top. */
export class Board {
  readonly element: HTMLElement;
  readonly grid: Grid;
  readonly sprites = createDiv("sprites");
  readonly stage: Stage;
  readonly marks: Marks;
  readonly effects: Effects;
  readonly bitmaps: Bitmaps;
  /** The particles' pictures that are loaded as the board is mounted, so that none comes late. */
  readonly thrown: PictureName[] = [];
  private readonly pointer: Pointer;
  private readonly turnListeners: (() => void)[] = [];
  private shakesUntil = 0;
  private floor: Floor | undefined;
  private controls: Controls | undefined;

  constructor(
    readonly geometry: Geometry,
    className: string,
    label: string,
  ) {
    this.element = createDiv(`board ${className}`);
    this.grid = new Grid(geometry, label);
    keepSwipes(this.grid.element);
    this.stage = new Stage(this.element);
    this.marks = new Marks(geometry, this.grid);
    this.effects = new Effects(this.stage);
    this.pointer = new Pointer(geometry);
    this.bitmaps = new Bitmaps(this.element);
    // The cells' labels say all that the pictures show.
    for (const layer of [this.sprites, this.effects.element])
      layer.setAttribute("aria-hidden", "true");
    this.element.append(
      this.grid.element,
      this.sprites,
      this.marks.element,
      this.effects.element,
      this.pointer.element,
    );
  }

  /** Puts a place's framed floor under these cells. The first call comes before `mount`. */
  lay(cells: Cell[], place: BoardPlace): void {
    this.floor ??= new Floor();
    this.floor.lay(
      cells.map((cell) => this.geometry.pointOf(cell)),
      place,
    );
    this.element.prepend(this.floor.element);
  }

  listen(controls: Controls): void {
    this.controls = controls;
    listenToPointer(this.grid, this.geometry, controls);
    listenToKeys(this.grid, this.geometry, controls);
  }

  /** Shows the board in `host`, until the returned function is called. */
  mount(host: HTMLElement): () => void {
    if (this.controls) rehearseDrag(this.grid, this.controls);
    host.append(this.element);
    const particles = new Particles(() => this.measure(), this.thrown);
    this.effects.particles = particles;
    // Particles fly beyond the board, over the panels beside it, if the device can afford that.
    const stopPlacing = effect(() =>
      isSparing.value ? this.element.append(particles.element) : host.after(particles.element),
    );
    const stopFitting = fitBoard(this.element, host, this.geometry, (fit) => {
      particles.clear();
      reconsiderDetail();
      this.floor?.paint(fit);
      this.bitmaps.fit(fit.cell);
    });
    const stopWatching = effect(() => {
      if (suspended.value) void this.skip();
    });
    return () => {
      stopPlacing();
      stopFitting();
      stopWatching();
      this.bitmaps.fit(0);
      void this.skip();
      this.element.remove();
      this.effects.particles = null;
      particles.close();
    };
  }

  /** Where the middle of something on the page is, in the board's cells. */
  pointOver(element: Element): Point {
    const box = element.getBoundingClientRect();
    return this.pointAt(box.x + box.width / 2, box.y + box.height / 2);
  }

  /** Where a place in the window is, in the board's cells. */
  pointAt(clientX: number, clientY: number): Point {
    const { x, y, cell } = this.measure();
    return { x: (clientX - x) / cell, y: (clientY - y) / cell };
  }

  /** A shake that is still going is left to finish, so that many blasts make one. */
  shake(delay: number, duration: number): void {
    if (isSparing.peek() || performance.now() < this.shakesUntil) return;
    this.shakesUntil = performance.now() + (delay + duration) * this.stage.pace;
    this.stage.start([{ element: this.element, keyframes: "shake", duration, delay }]);
  }

  /** A pause that is skipped with the rest of its scene. */
  linger(duration: number): Promise<void> {
    const { element } = this.marks;
    return this.stage.play([{ element, keyframes: "linger", calm: "linger", duration }]);
  }

  /** Jumps to the end of all that is playing. */
  skip(): Promise<void> {
    this.effects.clear();
    return this.stage.skip();
  }

  /** Shows the board from its other side, once all that is playing has been skipped. */
  async turnRound(): Promise<void> {
    await this.skip();
    this.geometry.turned.value = !this.geometry.turned.peek();
    this.grid.turnRound();
    this.marks.draw();
    this.pointer.draw();
    for (const listener of this.turnListeners) listener();
  }

  /** For whatever draws on the board by points, which have all moved. */
  whenTurned(listener: () => void): void {
    this.turnListeners.push(listener);
  }

  /** Shows a move with a hand, which taps if both cells are the same; null takes it away. */
  pointOut(move: FromTo | null, dimsOthers = true): void {
    this.grid.mark("pointed-out", move ? [move.from, move.to] : []);
    this.element.classList.toggle("teaching", move !== null && dimsOthers);
    this.pointer.show(move);
  }

  private measure(): Scale {
    const { x, y, width } = this.grid.element.getBoundingClientRect();
    const cell = width / this.geometry.width;
    return { x: x + cell / 2, y: y + cell / 2, cell };
  }
}
