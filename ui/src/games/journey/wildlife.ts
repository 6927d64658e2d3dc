// Animals come out of the grass, and streams carry their tiles along.
import { distance, plus } from "../../kit/board/cells";
import type { Motion } from "../../kit/board/motion";
import { rays, sparks } from "../../kit/board/sprays";
import { transformFor } from "../../kit/board/sprite";
import type { EventOf } from "../shared/match3/script";
import { pictureOfAnimal, wayOfStream } from "./ground";
import type { LevelParts } from "./level-parts";

const LEAP_MS = 620;
const DRIFT_MS = 340;

export async function uncover(level: LevelParts, event: EventOf<"uncover">): Promise<void> {
  const { board, ground, goals, score } = level;
  for (const animal of event.glimpsed) ground.showAnimal(animal);
  score.value += event.points;
  goals.collect(event.collected, () => LEAP_MS * 0.7);
  if (event.freed.length === 0) return;

  board.stage.cue("deliver", "capture");
  const leaps = event.freed.map((animal): Motion => {
    const { corner, width, height } = animal;
    const from = plus(board.geometry.pointOf(corner), { x: (width - 1) / 2, y: (1 - height) / 2 });
    const size = Math.min(width, height);
    board.effects.emit([
      rays(from, size + 2.5, LEAP_MS),
      ...sparks(from, 8, size + 0.8),
      {
        picture: pictureOfAnimal(animal),
        from,
        bend: { x: 0, y: -0.7 },
        size: [size, size + 1],
        life: LEAP_MS + 200,
        fade: 0.2,
        vital: true,
        calm: true,
      },
    ]);
    return {
      element: ground.showAnimal(animal),
      keyframes: "fade-out",
      calm: "fade-out",
      duration: LEAP_MS * 0.7,
      holds: true,
    };
  });
  await board.stage.play(leaps);
  for (const { corner } of event.freed) ground.removeAnimal(corner);
}

export function drift({ board, tiles }: LevelParts, { moves }: EventOf<"drift">): Promise<void> {
  const { stage, geometry } = board;
  stage.tempo = 1;
  stage.cue("stream");
  tiles.relocate(moves);
  return stage.play(
    moves.map((move): Motion => {
      const [from, to] = [geometry.pointOf(move.from), geometry.pointOf(move.to)];
      const slide = tiles.at(move.to).slideTo(to, { duration: DRIFT_MS, easing: "ease-in-out" });
      if (distance(from, to) <= 1) return slide;
      // It floats out at one end, and in at the other.
      const { x, y } = wayOfStream(from, to);
      const keyframes = [
        { offset: 0, transform: transformFor(from), opacity: 1 },
        { offset: 0.5, transform: transformFor(plus(from, { x: x / 2, y: y / 2 })), opacity: 0 },
        { offset: 0.5, transform: transformFor(plus(to, { x: -x / 2, y: -y / 2 })), opacity: 0 },
        { offset: 1, transform: transformFor(to), opacity: 1 },
      ];
      return { ...slide, keyframes };
    }),
  );
}
