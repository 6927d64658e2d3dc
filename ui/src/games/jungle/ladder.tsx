import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { feedback } from "../../audio/feedback";
import { t } from "../../i18n";
import { Confirm } from "../../kit/components/dialog";
import type { Animal, JungleLevel, Rung } from "../../protocol";
import { goTo } from "../../state/navigation";
import { CALLS } from "../shared/turns/calls";
import { Opponents } from "../shared/turns/opponents";
import { offeredOpponent, playComputer, setupAgainst, waitingOpponent } from "./computer";
import { NewGameSheet, type Setup } from "./new-game-sheet";
import { warnOfLeaving } from "./ratings/news";

interface Props {
  rungs: Rung[];
  next: Animal;
  /** Whether a new game would make the unfinished one a rated loss. */
  leavingLoses: boolean;
}

/** Jungle's eight opponents, and the Parrot beside them. */
export function Ladder({ rungs, next, leavingLoses }: Props): VNode {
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
      line={t().sentences([words.characters[level].style, ...crownRule])}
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
