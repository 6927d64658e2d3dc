// Several players on one device. `core` is anything that can `ask`.

export const FACES = ["lion", "fox", "chick", "owl", "panda", "koala", "tiger", "rabbit"];

export async function changeFamily(core, change) {
  return (await core.ask({ type: "changeFamily", change })).overview.family;
}

export function switchTo(core, player) {
  return changeFamily(core, { kind: "switch", player });
}

/** Gives the new player's number. */
export async function addPlayer(core, face, name = "", littleOne = false) {
  const { players } = await changeFamily(core, { kind: "add", details: { face, name, littleOne } });
  return players.at(-1).number;
}

/** Previews a backup of one player, says who they are, and imports it. */
export async function importAs(core, text, destination) {
  await core.ask({ type: "preview", text });
  await core.ask({ type: "identify", index: 0, destination });
  return (await core.ask({ type: "import" })).overview.family;
}

export function cardOf(page, player) {
  return page.locator(`button:has([data-player="${player}"])`);
}

/** Taps a player's card, from Home or the chooser. */
export async function playAs(phone, player) {
  if ((await phone.page.locator(".chooser").count()) === 0) await tapFace(phone);
  await cardOf(phone.page, player).tap();
  await phone.page.locator(".chooser").waitFor({ state: "detached" });
  await phone.answered();
}

export async function tapFace(phone) {
  await phone.page.locator(".button.portrait").tap();
  await phone.page.locator(".chooser").waitFor();
}

/** Answers the question for grown-ups, rightly unless it is `off` by something. */
export async function answerSum(page, off = 0) {
  const [tens, units] = (await page.locator("[data-sum]").textContent()).match(/\d+/g);
  for (const digit of `${tens * units + off}`)
    await page.locator(".keypad").getByRole("button", { name: digit, exact: true }).tap();
}
