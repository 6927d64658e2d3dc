import { invite } from "../jungle-link.ts";

export const sending = {
  prepare: (lab) => invite(lab, "a3a4"),

  async walk({ phone, words, see, back }) {
    await phone.open("friends");
    await phone.page.locator('[data-shared="jungle"] .button').tap();
    await phone.page.locator(".board").waitFor();
    await phone.press(words.jungleLink.sending.again);
    await phone.page.locator(".qr-code path[d]").waitFor();
    await see("sending a link");
    await phone.press(words.sending.enlarge);
    await see("enlarged QR code");
    await back();
    await phone.page.locator(".link-signature > .button").tap();
    await see("signing a link");
    await back();
  },
};
