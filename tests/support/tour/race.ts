import { acceptShown, linkTo, pasteLink } from "../friends.ts";
import { LEVELS, reach, replay } from "../journey.ts";
import { makeMove, newGame } from "../lab.ts";
import { answerTo, challengeOn, comparison, raceUntil, withFriend } from "../race.ts";
import { TODAY } from "./guide.ts";

/** The first level with a boss, whose panel is the tallest. */
const BOSS = 15;

async function challengesOf(lab) {
  const send = ({ game }) => linkTo(lab, { kind: "challenge", game });
  await reach(lab, BOSS);
  return {
    classic: await challengeOn(lab),
    level: await send(await replay(lab, BOSS)),
    today: await send(await lab.playDay(TODAY, 0)),
    tomorrow: await send(await lab.playDay("2027-03-18", 0)),
  };
}

export const race = {
  async prepare(lab) {
    const links = await withFriend("koala", challengesOf);
    const own = await challengeOn(lab, { kind: "mode", mode: "classic", seed: 2 });
    return { ...links, answer: await withFriend("panda", (friend) => answerTo(friend, own)) };
  },

  async walk({ phone, words, see, peek, back, backTo, finishGame }) {
    const links = phone.prepared;
    const labels = { openLink: words.friends.openLink, open: words.friends.opening.open };
    async function arrive(link, stop = undefined) {
      await pasteLink(phone, link, labels);
      await phone.page.locator(".arrival-card").waitFor();
      if (stop) await see(stop);
      await acceptShown(phone);
    }

    await raceUntil(phone.lab, links.classic, (view) => view.movesLeft === 11);
    await arrive(links.classic);
    await phone.settled();
    await see("race");
    await peek(words.rules, "race rules");
    await backTo("friends");
    await raceUntil(phone.lab, links.classic, (view) => view.movesLeft === 1);
    await arrive(links.classic);
    await phone.settled();
    await finishGame(phone.view.swaps[0]);
    await see("race result");
    await phone.press(words.race.compare);
    await comparison(phone);
    await phone.page.getByRole("slider").fill("12");
    await see("comparison");
    await peek(words.review.details, "comparison details");
    await backTo("friends");

    await arrive(links.level, "challenge");
    await phone.dialog.waitFor();
    await see("race tips");
    await phone.press(words.play);
    await see("level race");
    await backTo("friends");
    const { id } = phone.view;
    let view = await newGame(phone.lab, { kind: "race", id }, { today: { date: TODAY } });
    for (const move of LEVELS[BOSS - 1].moves) view = await makeMove(phone.lab, view, move);
    await arrive(links.level);
    await phone.dialog.waitFor();
    await see("level race result");
    await phone.press(words.race.compare);
    await comparison(phone);
    await phone.page.getByRole("slider").fill(`${view.movesPlayed}`);
    await see("level comparison");
    await backTo("friends");

    await arrive(links.today, "daily challenge");
    await backTo("friends");
    await arrive(links.tomorrow);
    await arrive(links.answer, "answer");
    await backTo("friends");
    await see("races");
    await phone.page.getByText(words.race.notOpen).tap();
    await phone.dialog.waitFor();
    await see("locked race");
    await back();
  },
};
