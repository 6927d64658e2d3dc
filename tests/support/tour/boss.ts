import { LEVELS, reach, replay } from "../journey.ts";

/** The Seal marks a whole row, so its bubble is the fullest. */
const LEVEL = 30;

export const boss = {
  prepare: (lab) => reach(lab, LEVEL),

  async walk({ phone, words, see, back, backTo, finishGame }) {
    /** Opens the level's recorded win at the first move after which `found` holds. */
    async function resumeWhen(found) {
      await backTo("home");
      let count = 1;
      while (!found(await replay(phone.lab, LEVEL, count))) count += 1;
      await phone.open("journey");
      await phone.settled();
    }

    await phone.open("journey");
    await see("boss's card");
    await phone.press(words.play);
    await see("boss");
    await resumeWhen(({ boss }) => boss.threat.length > 0);
    await see("boss aiming");
    await resumeWhen(({ boss, goals }) => goals[0].left <= boss.furiousAt);
    await see("boss furious");
    await backTo("home");
    await replay(phone.lab, LEVEL, -1);
    await phone.open("journey");
    await finishGame(LEVELS[LEVEL - 1].moves.at(-1));
    await back();
    await see("captive freed");
  },
};
