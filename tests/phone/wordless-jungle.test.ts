// Flip Jungle, Jungle's lessons and the score modes, for a little one who cannot read a word.

import { expect, test } from "vitest";
import { en } from "../../ui/src/i18n/en/index.ts";
import { flipUntil, playFlip } from "../support/flip.ts";
import { makeMove, markSeen, think, viewIn } from "../support/lab.ts";
import { phones, watchAnimations } from "../support/phone-test.ts";
import {
  awaitHand,
  blankWords,
  followHand,
  followHandUntil,
  handsShown,
  skipIdleWaits,
} from "../support/wordless.ts";

const start = phones();
const FLIP_GAME = "#jungle/flip/flipGame:computer";

async function littleOneAt(place, { settings = {}, ...options } = {}) {
  const phone = await start({
    lessons: true,
    settings: { littleOne: true, ...settings },
    ...options,
  });
  await phone.load(place);
  await skipIdleWaits(phone);
  await blankWords(phone);
  return phone;
}

/** A hurried note would fade before a test had read it. */
function holdNotes(phone) {
  return phone.page.evaluate(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(".board-note { animation-play-state: paused !important }");
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  });
}

/** Reads the pictures within an element, such as "red rat, beats, blue elephant". */
function sentenceIn(phone, selector) {
  return phone.page.locator(`${selector} .picture-sentence > *`).evaluateAll((signs) =>
    signs
      .map((sign) => {
        const picture = sign.querySelector(".picture") ?? sign;
        const name = picture.getAttribute("class").match(/(?:picture|verb)-(\S+)/)?.[1];
        const colour = sign.getAttribute("class").match(/\b(red|blue)\b/)?.[1];
        return sign.dataset.piece ?? [colour, name].filter(Boolean).join(" ");
      })
      .join(", "),
  );
}

const expectSentence = (phone, selector, sentence) =>
  expect.poll(() => sentenceIn(phone, selector)).toBe(sentence);
const named = ({ side, animal }) => `${side} ${animal}`;
const otherSide = (side) => (side === "red" ? "blue" : "red");

/** Plays against the computer, deal after deal, until `found` likes her turn or the ending. */
async function againstUntil(lab, level, found) {
  await markSeen(lab, "flipTips", { all: true });
  for (let seed = 1; ; seed++) {
    let view = await playFlip(lab, { level, seed });
    while (!view.result && !found(view)) {
      view = await makeMove(lab, view, view.moves.at(-1));
      const { game, revision } = view;
      if (view.awaitsComputer) ({ view } = await think(lab, { type: "reply", game, revision }));
    }
    if (found(view)) return view;
  }
}

test("the hand leads from the Jungle tab through a whole game of Flip Jungle, and on to another", async () => {
  const phone = await littleOneAt("");
  await phone.open("jungle");
  await followHandUntil(phone, () => phone.view?.result);
  const { setup, result, history } = phone.view;
  expect(setup.level).toBe("chick");
  expect(history.some(({ captured }) => captured)).toBe(true);

  const own = history[0].piece.side;
  const [hers, theirs] = [`${own} child`, `${otherSide(own)} face-chick`];
  const sentences = {
    win: `trophy, ${hers}, beats, ${theirs}`,
    loss: `trophy, ${theirs}, beats, ${hers}`,
    draw: `${hers}, is, ${theirs}`,
  };
  await expectSentence(phone, "dialog", sentences[result.verdict]);
  await followHand(phone);
  await expect.poll(() => phone.view.history).toEqual([]);
}, 240_000);

test("pictures show her colour and whose turn it is", async () => {
  const phone = await littleOneAt(FLIP_GAME);
  const toMove = () => phone.page.locator(".seat.to-move .picture").getAttribute("class");
  await awaitHand(phone);
  expect(await toMove()).toContain("child");
  await followHand(phone);
  await expect.poll(() => phone.view.history.length).toBe(2);
  const own = phone.view.turn;
  await expectSentence(
    phone,
    ".picture-tip",
    `child, is, ${own}, and, face-chick, is, ${otherSide(own)}`,
  );
  expect(await phone.page.locator(`.own-seat .to-move .${own}`).count()).toBe(1);
  const started = await watchAnimations(phone);
  await followHand(phone);
  await expect.poll(() => phone.view.history.length).toBe(4);
  expect(await started()).toContainEqual(
    expect.objectContaining({ name: "hop", on: `token colour-token ${otherSide(own)}` }),
  );
});

test("pictures say why a move was refused, and the hand still comes", async () => {
  const stronger = ({ pieces, turn }) =>
    Object.entries(pieces).flatMap(([from, own]) =>
      Object.entries(pieces).flatMap(([to, other]) => {
        const isBeside = Math.abs(Number.parseInt(from, 36) - Number.parseInt(to, 36)) === 1;
        const outranks = own.side === turn && other.side !== turn && other.rank > own.rank;
        return isBeside && outranks && own.animal !== "rat" ? [{ from, to }] : [];
      }),
    )[0];
  const prepare = (lab) => againstUntil(lab, "chick", (view) => !view.result && stronger(view));
  const phone = await littleOneAt(FLIP_GAME, { prepare });
  await phone.settled();
  const move = stronger(phone.view);
  const [own, other] = [move.from, move.to].map((cell) => named(phone.view.pieces[cell]));
  await holdNotes(phone);
  await phone.swipe(move);
  await expectSentence(
    phone,
    ".board-note",
    `${own}, cannot, ${other}, and, ${other}, beats, ${own}`,
  );
  await phone.tap(move.to);
  await expectSentence(
    phone,
    ".board-note",
    `${other}, cannot, and, child, is, ${phone.view.turn}`,
  );
  const { revision } = phone.view;
  await followHand(phone);
  expect(phone.view.revision).toBeGreaterThan(revision);
});

test("pictures say who took her animal, and that she has lost", async () => {
  const wasTaken = ({ history, result }) =>
    !result && history.at(-1)?.captured && !history.at(-1).traded;
  const prepare = (lab) => againstUntil(lab, "fox", wasTaken);
  const phone = await littleOneAt(FLIP_GAME, { prepare });
  const { piece, captured } = phone.prepared.history.at(-1);
  await expectSentence(phone, ".picture-tip", `${named(piece)}, beats, ${named(captured)}`);

  const { result } = await againstUntil(
    phone.lab,
    "fox",
    (view) => view.result?.verdict === "loss",
  );
  await phone.load(FLIP_GAME);
  const { winner } = result;
  await expectSentence(
    phone,
    "dialog",
    `trophy, ${winner} face-fox, beats, ${otherSide(winner)} child`,
  );
  expect((await awaitHand(phone)).button).toContain("primary");
});

test("the hand is the same whatever is face down", async () => {
  const hands = [];
  for (const seed of [1, 2]) {
    async function prepare(lab) {
      await playFlip(lab, { seed, level: "chick" });
      await markSeen(lab, "flipTips", { all: true });
    }
    hands.push(await awaitHand(await littleOneAt(FLIP_GAME, { prepare })));
  }
  expect(hands[0]).toEqual(hands[1]);
});

test("the hand finds her game again after a restart, and a new game needs no form", async () => {
  const phone = await littleOneAt(FLIP_GAME);
  await followHandUntil(phone, () => phone.view?.history.length >= 3);
  await phone.relaunch("#jungle");
  await followHand(phone);
  await awaitHand(phone);
  expect((await viewIn(phone.lab, "flip", "computer")).history.length).toBeGreaterThan(3);

  await phone.press("New game");
  await phone.dialog.waitFor();
  expect(await phone.dialog.locator("input").count()).toBe(0);
  // The hand shows the answer that keeps her game.
  expect((await awaitHand(phone)).button).toContain("plain");
  await phone.dialog.locator(".play-mark").tap();
  await expect.poll(() => phone.view.history).toEqual([]);
});

test("in a game for two the hand shows a tip's move, and gives no advice", async () => {
  const prepare = (lab) => flipUntil(lab, (view) => view.tip?.topic === "take");
  const phone = await littleOneAt("#jungle/flip/flipGame:friend", { prepare });
  expect((await awaitHand(phone)).cell).toBe(phone.view.tip.example.from);
  await markSeen(phone.lab, "flipTips", { all: true });
  await followHand(phone);
  await phone.settled();
  await phone.page.clock.fastForward(60_000);
  await phone.answered();
  expect([await handsShown(phone), phone.asked("think")]).toEqual([[], []]);
});

test("after a game of Flip Jungle the hand leads through all ten lessons, with pictures at every move", async () => {
  const prepare = (lab) => againstUntil(lab, "chick", ({ result }) => result);
  const phone = await littleOneAt("#jungle", { prepare });
  await followHand(phone);
  await awaitHand(phone);
  const [sentences, pictured] = [new Set(), new Set()];
  await followHandUntil(phone, async () => {
    const { id, turn, done, allDone } = phone.view.lesson;
    const sentence = await sentenceIn(phone, ".picture-tip");
    if (sentence) sentences.add(sentence);
    if (sentence) pictured.add(`${id} ${turn}`);
    return done && allDone;
  });
  expect(sentences).toContain("red rat, beats, blue elephant");
  for (const [id, { turns }] of Object.entries(en.jungleLessons.lessons))
    for (const turn of turns.keys()) expect(pictured).toContain(`${id} ${turn}`);
}, 240_000);

test("the list of lessons has a hand on the next one", async () => {
  const phone = await littleOneAt("#jungle/lessons");
  await followHand(phone);
  await expect.poll(() => phone.view?.lesson.id).toBe("den");
});

test("after a refused move and a wrong one, a lesson's hand shows the right one", async () => {
  const phone = await littleOneAt("#jungle/lessons/lesson:ranks");
  await holdNotes(phone);
  await phone.settled();
  await phone.swipe({ from: "d3", to: "e3" });
  await expectSentence(phone, ".board-note", "red wolf, cannot, blue leopard");
  await phone.swipe({ from: "d3", to: "d4" });
  await expectSentence(phone, ".board-note", "red wolf, cannot");
  await followHand(phone);
  await expect.poll(() => phone.view.lesson.turn).toBe(1);
});

test("where moves are confirmed, the hand goes on to the tick", async () => {
  const phone = await littleOneAt(FLIP_GAME, { settings: { confirmMoves: true } });
  expect((await followHand(phone)).cell).not.toBeNull();
  expect((await followHand(phone)).button).toContain("tool");
  await expect.poll(() => phone.view.history.length).toBe(2);
});

test("with reduced motion the hand stands still beside an arrow, and takes no touch", async () => {
  const phone = await littleOneAt("#jungle/lessons/lesson:den", {
    settings: { reducedMotion: "on" },
  });
  expect((await awaitHand(phone)).cell).toBe("d6");
  const hand = phone.page.locator(".hand");
  expect(await hand.evaluate((hand) => hand.getAnimations({ subtree: true }).length)).toBe(0);
  expect(await hand.locator("svg").isVisible()).toBe(true);
  // The hand's palm lies over this square.
  await phone.tap("d6");
  await phone.tap("d5");
  await expect.poll(() => phone.asked("act").map(({ action }) => action.to)).toEqual(["d5"]);
});

test.each(["classic", "arcade", "endless"])("the hand leads through %s's lesson", async (mode) => {
  const phone = await littleOneAt("");
  await phone.open(mode);
  const lessonsDone = async () => (await phone.lab.ask({ type: "overview" })).overview.lessonsDone;
  await followHandUntil(phone, () => phone.view.movesPlayed === 2, 4);
  await expect.poll(lessonsDone).toContain(mode);
});
