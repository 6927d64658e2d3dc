/** A new player's first game, in which the opponent gives the tips. */
export const firstJungle = {
  isNew: true,
  prepare: (lab) => lab.playJungle({ opponent: { level: "rat", side: "blue" } }),

  async walk({ phone, see }) {
    await phone.open("ladder");
    await phone.open("computer");
    await phone.page.locator(".speaker > .actor + .lesson").waitFor();
    await see("jungle tip");
  },
};
