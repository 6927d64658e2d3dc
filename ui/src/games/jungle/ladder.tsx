import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { feedback } from "../../audio/feedback";
import { t } from "../../i18n";
import { Confirm } from "../../kit/components/dialog";
import type { JungleLevel, JungleLobby } from "../../protocol";
import { goTo } from "../../state/navigation";
import { CALLS } from "../shared/turns/calls";
import { Opponents } from "../shared/turns/opponents";
import { offeredOpponent, playComputer, setupAgainst, waitingOpponent } from "./computer";
import { NewGameSheet, type Setup } from "./new-game-sheet";
import { warnOfLeaving } from "./ratings/news";

/** Why the Parrot may not be a match for this player. */
function caveatsOfParrot({ ratings: { games }, parrotRating }: JungleLobby): string[] {
  const words = t().ladder.parrot;
  if (games && games.value > parrotRating) return [words.atItsBest];
  return games && !games.provisional ? [] : [words.learning];
}

/** Jungle's eight opponents, and the Parrot beside them. */
export function Ladder({ lobby }: { lobby: JungleLobby }): VNode {
  const { ladder: rungs, next, leavingLoses } = lobby;
  const waiting = waitingOpponent();
  const [level, setLevel] = useState(offeredOpponent(next));
  const [choosingRules, setChoosingRules] = useState(false);
  const [replacement, setReplacement] = useState<Setup | null>(null);
  const words = t().ladder;
  const setup = setupAgainst(level);

  function offer(setup: Setup): unknown {
    setChoosingRules(false);
    return waiting ? setReplacement(setup) : playComputer(setup);
  }

  function choose(level: JungleLevel): void {
    setLevel(level);
    feedback(CALLS[level], "select");
  }

  const chosen = rungs.find((rung) => rung.level === level);
  const crownRule = chosen?.beaten && !chosen.crowned ? [words.crownRule] : [];
  const notes = level === "parrot" ? caveatsOfParrot(lobby) : crownRule;
  const resumes = level === waiting;
  const parrot = { level: "parrot", beaten: false, tag: words.parrot.tag } as const;
  return (
    <Opponents<JungleLevel>
      game="computer"
      opponents={[...rungs, parrot].map((rung) => ({
        ...rung,
        name: words.characters[rung.level].name,
        picture: rung.level,
      }))}
      chosen={level}
      line={t().sentences([words.styleOf(words.characters[level]), ...notes])}
      resumes={resumes}
      options={[t().rules, () => setChoosingRules(true)]}
      onChoose={choose}
      onPlay={() => (resumes ? goTo({ screen: "jungleGame", slot: "computer" }) : offer(setup))}
    >
      {choosingRules && (
        <NewGameSheet setup={setup} onStart={offer} onClose={() => setChoosingRules(false)} />
      )}
      {replacement && waiting && (
        <Confirm
          title={t().jungle.resetTitle}
          warning={warnOfLeaving(
            words.replaceWarning(words.characters[waiting].name),
            leavingLoses,
          )}
          yes={t().jungle.reset}
          onConfirm={() => playComputer(replacement)}
          onClose={() => setReplacement(null)}
        />
      )}
    </Opponents>
  );
}
