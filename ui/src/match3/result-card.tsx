import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { SOUNDS } from "../audio/sounds";
import { Button } from "../components/button";
import { Confetti } from "../components/confetti";
import { Counter } from "../components/counter";
import { Dialog } from "../components/dialog";
import { Facts } from "../components/fields";
import { Picture } from "../components/icon";
import { feedback } from "../feedback";
import { formatNumber, t } from "../i18n";
import type { Match3Result, Match3View } from "../protocol";
import { goUp } from "../state/navigation";

interface Props {
  view: Match3View;
  result: Match3Result;
  onAgain(): unknown;
  onClose(): void;
}

export function ResultCard({ view, result: { ending, newBest }, onAgain, onClose }: Props): VNode {
  const words = t().match3;
  const { milestone, level } = view;
  useEffect(() => (newBest ? feedback(SOUNDS.win, "win") : feedback(SOUNDS.end)), [newBest]);

  const crest = (
    <>
      {newBest && <Confetti />}
      <Picture name={newBest ? "trophy" : "glow"} />
    </>
  );
  const actions = (
    <>
      <Button look="plain" onPress={goUp}>
        {t().home}
      </Button>
      <Button look="primary" onPress={onAgain}>
        {t().playAgain}
      </Button>
    </>
  );
  return (
    <Dialog title={words.endings[ending]} crest={crest} actions={actions} onClose={onClose} firm>
      <p class="final-score" data-figure="final">
        <span class="offstage">{words.score}</span>
        <Counter value={view.score} from={0} duration={800} />
      </p>
      {newBest && <p class="ribbon">{words.newBest}</p>}
      <Facts
        facts={[
          [words.best, formatNumber(view.best)],
          [words.level, level && formatNumber(level.number)],
          [
            words.milestoneScore(milestone?.move ?? 0),
            milestone?.score ? formatNumber(milestone.score) : null,
          ],
          [words.longestChain, formatNumber(view.longestChain)],
        ]}
      />
    </Dialog>
  );
}
