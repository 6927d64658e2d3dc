import { bringToRest, furnish, settleIn } from "../habitats.ts";

export const habitats = {
  async prepare(lab) {
    await settleIn(lab);
    await furnish(lab, "harbour");
  },

  async walk({ phone, words, see }) {
    await phone.page.locator(".fixture").first().waitFor({ state: "attached" });
    await bringToRest(phone);
    await see("home with a finished habitat");
    await phone.open("zoo");
    await phone.page.getByRole("radio").nth(2).press("Space");
    await bringToRest(phone);
    await see("a finished habitat");
    await phone.press(words.things.postcard.open);
    await phone.dialog.waitFor();
    await see("a habitat's picture");
  },
};
