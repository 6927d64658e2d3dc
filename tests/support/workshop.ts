// Driving the Workshop, in Rust and by touch.
//
// By touch, from any tab: `openPainter`, `chooseBrush`, `stroke`, `proved`, and then "Play it", or
// "Send this level" and "Send". A friend's link leads to the level's card, whose button is "Play".
// In Rust: `draftOf`, `prove`, `linkTo(lab, { kind: "level", id })` and `nearlyWin`.
import { linkTo } from "./friends.ts";
import { catalog, makeMove, newGame, think, withSpareLab } from "./lab.ts";

export const ICE = { kind: "ice", layers: 1 };

/** A heart of ice round some crates and eggs, as a level's file. */
export const HEART = `title: Cold heart
colours: 4
goals: ice, crate
moves: 30

board:
  -  .   .   -   -   .   .   -
  .  .~  .~  .   .   .~  .~  .
  .  .~~ ee  .~  .~  ee  .~~ .
  .  .~  .~  x   x   .~  .~  .
  -  .   .~  x   x   .~  .   -
  -  -   .   .~  .~  .   -   -
`;

export async function shelfOf(lab) {
  return (await catalog(lab, "workshop")).shelf;
}

/** A new draft, blank unless a file's text is given, after these edits. */
export async function draftOf(lab, text = undefined, ...edits) {
  const source = text ? { kind: "file", text } : { kind: "blank" };
  let { level } = await lab.ask({ type: "change", change: { kind: "newDraft", source } });
  for (const edit of edits)
    ({ level } = await lab.ask({
      type: "change",
      change: { kind: "editDraft", id: level.id, edit },
    }));
  return level;
}

/** Runs the prover to its end. */
export async function prove(lab, id) {
  let { level } = await lab.ask({ type: "catalog", which: { kind: "built", id } });
  while (level.needsMeasuring) ({ level } = await think(lab, { type: "measure", id }));
  return level;
}

/** A link to a level that somebody else has built and proved. */
export function friendsLevel(text = HEART) {
  return withSpareLab(async (lab) => {
    const { id } = await prove(lab, (await draftOf(lab, text)).id);
    return linkTo(lab, { kind: "level", id });
  });
}

/** Starts a built level on its recorded win, and plays all but the last move, which it returns. */
export async function nearlyWin(lab, id) {
  const { text } = await lab.ask({ type: "catalog", which: { kind: "levelFile", id } });
  const [seed, ...written] = text.match(/^win: (.*)$/m)[1].split(" ");
  const moves = written.map((move) => ({ from: move.slice(0, 2), to: move.slice(2) || undefined }));
  let view = await newGame(lab, { kind: "built", id, seed });
  for (const move of moves.slice(0, -1)) view = await makeMove(lab, view, move);
  return moves.at(-1);
}

/** From any tab, opens a new level in the painter. */
export async function openPainter(phone) {
  await phone.open("workshop");
  await phone.press("New level");
  await phone.page.locator(".easel").waitFor();
  await phone.finishAnimations();
}

/** Chooses any brush by its name, such as "Thick ice". */
export async function chooseBrush(phone, name) {
  await phone.press("All brushes");
  await phone.press(name);
}

/** One drag through the middles of these cells, with no stop between them. */
export async function stroke(phone, first, ...rest) {
  await phone.touch("touchStart", await phone.centreOf(first));
  for (const cell of rest) await phone.touch("touchMove", await phone.centreOf(cell));
  await phone.lift();
  await phone.answered();
}

/** Waits until the prover has found a win, and has no more to measure. */
export function proved(phone) {
  return phone.page.locator('[data-verdict="proved"][data-settled="true"]').last().waitFor();
}

/** The cells of the painter that show a picture, such as "ice-1", in order of name. */
export function cellsWith(phone, picture) {
  return phone.page
    .locator(`.cell:has([data-picture="${picture}"]:not(.wiped, .dab))`)
    .evaluateAll((cells) => cells.map((cell) => cell.dataset.cell).sort());
}
