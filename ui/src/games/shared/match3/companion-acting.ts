import { Spectator } from "../../../kit/actor/spectator";
import type { Match3Event } from "../../../protocol";
import type { EventOf } from "./script";

/** How the companion takes each event of a move. Praise tells it when to cheer. */
export class CompanionActing extends Spectator {
  /** Called as an event starts to play. */
  expect(event: Match3Event): void {
    switch (event.type) {
      case "clear":
        if (event.blasts.length > 0 || event.made.length > 0) this.brace();
        else if (event.chain === 1 && !this.gesture.peek()) this.react("nod");
        break;
      case "transform":
      case "power":
        this.brace();
        break;
      case "reshuffle":
        this.react("dizzy");
        break;
      case "spread":
        this.watch(event.to);
        break;
      case "gift":
        this.watch(event.cell);
        this.react("cheer");
        break;
    }
  }

  /** Dreads a boss's throw while it is `flying`. Then it flinches, or cheers if all of it missed. */
  async endure({ cells }: EventOf<"strike">, flying: Promise<void>): Promise<void> {
    this.watch(cells[0]);
    this.react("worry");
    await flying;
    this.react(cells.length > 0 ? "flinch" : "cheer");
  }

  /** A cascade has many blasts, and neither a cheer nor a wind-up is cut short for each. */
  private brace(): void {
    const mood = this.gesture.peek()?.mood;
    if (mood !== "cheer" && mood !== "windUp") this.react("windUp");
  }
}
