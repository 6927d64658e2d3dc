// All of a level that is not painted.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Dialog } from "../../kit/components/dialog";
import { Choice } from "../../kit/components/fields";
import type { WorkshopLimits } from "../../protocol";
import type { Draft } from "./draft";
import { describeFault } from "./refusals";
import { BoardPage } from "./setup-board";
import { BossPage } from "./setup-boss";
import { GoalsPage } from "./setup-goals";

const PAGES = { goals: GoalsPage, board: BoardPage, boss: BossPage };

interface Props {
  draft: Draft;
  limits: WorkshopLimits;
  onClose(): void;
}

export function SetupSheet({ draft, limits, onClose }: Props): VNode | null {
  const words = t().workshop.setup;
  const [page, setPage] = useState<keyof typeof PAGES>("goals");
  const level = draft.level.value;
  const Page = PAGES[page];
  const fault = level.fault && <p class="paste-fault setup-fault">{describeFault(level.fault)}</p>;
  const done = (
    <Button look="primary" onPress={onClose}>
      {words.done}
    </Button>
  );
  return (
    <Dialog title={words.title} actions={done} extras={fault} onClose={onClose}>
      <div class="setup">
        <Choice<typeof page>
          label={words.title}
          value={page}
          options={words.pages}
          onChange={setPage}
        />
        {level.editor && (
          <Page
            draft={draft}
            level={level}
            editor={level.editor}
            limits={limits}
            onClose={onClose}
          />
        )}
      </div>
    </Dialog>
  );
}
