// A little one's cards. Pictures and the hand say it all, and the words are read to her.
import type { VNode } from "preact";
import type { PictureName } from "../../../../art/names.ts";
import { t } from "../../../i18n";
import { Button } from "../../../kit/components/button";
import { Dialog } from "../../../kit/components/dialog";
import { Picture } from "../../../kit/components/icon";
import { OnwardButton } from "../../../kit/components/onward-button";
import { ReadAloud, useReadAloud } from "../../../kit/components/read-aloud";
import { ResultDialog } from "../../../kit/components/result-dialog";
import type { JourneyView } from "../../../protocol";
import { goBackTo, goUp } from "../../../state/navigation";
import { ZooNews } from "../../zoo/news";
import { GoalCrest, rescueOf } from "../goal-card";
import { spokenTasks } from "../goals";
import { GoalList } from "../hud";
import { NextButton, type ResultProps, WinCrest } from "../result-cards";
import { titleOf } from "../titles";

interface PictureButtonProps {
  picture: PictureName;
  label: string;
  onPress(): unknown;
}

function PictureButton({ picture, ...button }: PictureButtonProps): VNode {
  return (
    <Button look="plain" {...button}>
      <Picture name={picture} />
    </Button>
  );
}

export function LittleGoalCard({ view, onStart }: { view: JourneyView; onStart(): void }): VNode {
  const { littleJourney: words, elements, journey, play } = t();
  const bluster = view.boss ? [words.blusters(elements.bosses[view.boss.kind])] : [];
  const tasks = spokenTasks(view.goals);
  const actions = (
    <div class="picture-buttons">
      <PictureButton picture="map" label={journey.map} onPress={goUp} />
      <OnwardButton onPress={onStart}>{play}</OnwardButton>
    </div>
  );
  return (
    <Dialog
      title={titleOf(view)}
      crest={<GoalCrest view={view} />}
      actions={actions}
      onClose={goUp}
      firm
    >
      {view.boss && <p>{bluster}</p>}
      <div class="little-goals" style={{ "--goals": view.goals.length }}>
        <GoalList goals={view.goals} worded />
      </div>
      <ReadAloud text={t().sentences([...bluster, ...tasks, ...rescueOf(view)])} />
    </Dialog>
  );
}

export function BalloonCard({ view, result, onClose }: ResultProps): VNode {
  const { littleJourney: words, journey, tabs } = t();
  useReadAloud(words.won);
  const actions = (
    <div class="picture-buttons">
      <PictureButton picture="map" label={journey.map} onPress={goUp} />
      <PictureButton picture="house" label={tabs.names.home} onPress={() => goBackTo("home")} />
      <NextButton view={view} next={result.next} />
    </div>
  );
  return (
    <ResultDialog
      title={journey.endings.won}
      crest={<WinCrest view={view} stars={result.stars} />}
      actions={actions}
      onClose={onClose}
      celebrates
    >
      <p class="offstage">{words.balloon}</p>
      {view.expedition ? (
        <GoalList goals={view.goals} worded />
      ) : (
        <ZooNews source="journey" boss={view.boss?.kind} />
      )}
    </ResultDialog>
  );
}
