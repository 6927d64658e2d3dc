// Passing links between players.

/** What a request says of the clock, for a test that does not care about the day. */
function anyDay() {
  return { date: new Date().toISOString().slice(0, 10), utcOffset: 0 };
}

/** The link to something that a player can send, straight from their Rust. */
export async function linkTo(lab, subject) {
  return (await lab.ask({ type: "send", subject, address: null })).link;
}

/** Accepts a link with no page, and gives where it leads. */
export async function acceptLink(lab, text, today = anyDay()) {
  return (await lab.ask({ type: "acceptLink", text, today })).accepted;
}

/** From any tab, pastes a message into "Open a link". The words are those of another language. */
export async function pasteLink(phone, text, words = { openLink: "Open a link", open: "Open" }) {
  if ((await phone.screen()) !== "friends") await phone.open("friends");
  await phone.press(words.openLink);
  await phone.dialog.getByRole("textbox").fill(text);
  await phone.press(words.open);
  await phone.answered();
}

/** Presses the green button of the link that is shown. */
export async function acceptShown(phone) {
  await phone.page.locator(".arrival-actions .primary").tap();
  await phone.page.locator(".arrival-card").waitFor({ state: "detached" });
  await phone.answered();
}
