// Jungle in pictures, for a little one. `speech.ts` and the catalogue have it in words.
import type {
  Animal,
  FromTo,
  JungleLesson,
  JungleView,
  Piece,
  Refusal,
  Side,
} from "../../protocol";
import { ANIMALS } from "../shared/turns/token";
import { colourToken, type Sentence, square } from "../shared/wordless/picture-sentence";

const pieceOf =
  (side: Side) =>
  (animal: Animal): Piece => ({ side, animal, rank: ANIMALS.indexOf(animal) + 1 });
const [red, blue] = [pieceOf("red"), pieceOf("blue")];

/** The pictures for each of the learner's moves, and last of all for the lesson's moral. */
export function lessonInPictures(lesson: JungleLesson): Sentence[] {
  const river = square("river");
  const winsBy = (animal: Animal): Sentence => [
    red(animal),
    "goes",
    square("den blue"),
    "is",
    "trophy",
  ];
  const dives: Sentence = [red("rat"), "goes", river];
  const blocked: Sentence = [blue("lion"), "cannot", square("river", red("rat"))];
  const catches = (own: Animal, enemy: Animal): Sentence => [
    red(own),
    "beats",
    square("trap red", blue(enemy)),
  ];
  const leaps = (animal: Animal): Sentence => [red("lion"), "leaps", river, "beats", blue(animal)];
  switch (lesson) {
    case "den":
      return [[red("dog"), "steps"], winsBy("dog"), winsBy("dog"), winsBy("dog")];
    case "ranks":
      return [
        [red("wolf"), "beats", blue("cat")],
        [red("tiger"), "beats", blue("tiger")],
        [red("wolf"), "beats", blue("cat"), "and", red("wolf"), "cannot", blue("leopard")],
      ];
    case "ratAndElephant":
      return [
        [red("rat"), "beats", blue("elephant")],
        [blue("rat"), "beats", red("elephant")],
        [red("rat"), "beats", blue("elephant"), "and", red("elephant"), "cannot", blue("rat")],
      ];
    case "river":
      return [
        dives,
        [square("river", red("rat")), "beats", square("river", blue("rat"))],
        [...dives, "and", blue("cat"), "cannot", river],
      ];
    case "jumps":
      return [
        leaps("wolf"),
        leaps("dog"),
        [red("lion"), "leaps", river, "and", red("tiger"), "leaps", river],
      ];
    case "blocking":
      return [blocked, blocked, blocked];
    case "traps":
      return [catches("cat", "elephant"), catches("rat", "lion"), catches("cat", "elephant")];
    case "guarding":
      return [catches("dog", "tiger"), catches("dog", "tiger"), catches("dog", "tiger")];
    case "raiding":
      return [
        [blue("cat"), "beats", square("trap blue", red("lion"))],
        winsBy("lion"),
        winsBy("lion"),
      ];
    case "race":
      return [winsBy("leopard"), winsBy("leopard"), winsBy("leopard"), winsBy("leopard")];
  }
}

export function refusalInPictures(
  view: JungleView,
  { from, to }: FromTo,
  { reason }: Refusal,
): Sentence {
  const [mover, other] = [view.pieces[from], view.pieces[to]];
  // In a game for two, either side may be hers.
  const colour = colourToken(view.turn);
  const hers: Sentence = view.opponent ? ["child", "is", colour] : [colour];
  if (!mover) return hers;
  switch (reason) {
    case "noPiece":
    case "notYourTurn":
      return [mover, "cannot", "and", ...hers];
    case "outOfReach":
      return [mover, "steps"];
    case "ownDen":
      return [mover, "cannot", square(`den ${mover.side}`)];
    case "cannotSwim":
    case "cannotJumpLengthwise":
      return [mover, "cannot", square("river")];
    case "jumpBlocked":
      return [mover, "cannot", square("river"), "piece-rat"];
    case "outranked":
    case "elephantVersusRat":
    case "acrossBank":
    case "ownPiece":
    case "chasing": {
      if (!other) return [mover, "cannot"];
      return [mover, "cannot", view.terrain[to]?.kind === "river" ? square("river", other) : other];
    }
  }
}
