import { render } from "preact";
import type { FromTo } from "../../protocol";
import { isLittleOne } from "../../state/overview";
import { Hand } from "../components/hand";
import type { Geometry } from "./cells";
import { createDiv } from "./dom";

/** The hand over a board. A little one has no words to fall back on, so hers stays. */
export class Pointer {
  readonly element = createDiv("pointer");
  private move: FromTo | null = null;

  constructor(private readonly geometry: Geometry) {}

  show(move: FromTo | null): void {
    this.move = move;
    this.draw();
  }

  draw(): void {
    const { move } = this;
    const hand = move && (
      <Hand
        key={move.from + move.to}
        from={this.geometry.pointOf(move.from)}
        to={this.geometry.pointOf(move.to)}
        leaves={!isLittleOne.peek()}
      />
    );
    render(hand, this.element);
  }
}
