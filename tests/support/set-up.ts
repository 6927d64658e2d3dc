// Setting up a position of Jungle by touch.

export const slotOf = (phone, piece) => phone.page.locator(`[data-slot="${piece}"]`);

/** The middle of a cell such as "a1", or of a slot such as "red lion". */
async function centreOf(phone, place) {
  if (!place.includes(" ")) return phone.centreOf(place);
  await phone.page.locator(".tap-shield:visible").waitFor({ state: "detached" });
  const { x, y, width, height } = await slotOf(phone, place).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Carries an animal from a cell or a slot to another, and keeps the finger down. */
export async function carry(phone, from, to) {
  const [start, end] = [await centreOf(phone, from), await centreOf(phone, to)];
  await phone.touch("touchStart", start);
  await phone.touch("touchMove", { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 });
  await phone.touch("touchMove", end);
}

export async function dragAnimal(phone, from, to) {
  await carry(phone, from, to);
  await phone.lift();
  await phone.settled();
}

/** Waits until a screen has its board at rest. */
export async function arriveAt(phone, screen) {
  await phone.page.locator(`[data-screen="${screen}"] .board`).waitFor();
  await phone.settled();
  await phone.page.waitForFunction(() => !document.querySelector("main").getAnimations().length);
}
