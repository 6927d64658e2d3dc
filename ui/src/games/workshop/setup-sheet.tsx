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
import { ExtrasPage } from "./setup-extras";
import { GoalsPage } from "./setup-goals";
import type { PageProps } from "./setup-page";
import { Stepper } from "./stepper";
import { TitleField } from "./title-field";

const PAGES = { goals: GoalsPage, board: BoardPage, extras: ExtrasPage };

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
  const done = (
    <Button look="primary" onPress={onClose}>
      {words.done}
    </Button>
  );
  return (
    <Dialog title={words.title} actions={done} onClose={onClose}>
      <div class="setup">
        <Choice<typeof page>
          label={words.title}
          value={page}
          options={words.pages}
          onChange={setPage}
        />
        {level.editor && <Page draft={draft} level={level} editor={level.editor} limits={limits} />}
        {level.fault && <p class="paste-fault">{describeFault(level.fault)}</p>}
      </div>
    </Dialog>
  );
}

function BoardPage({ draft, level, limits }: PageProps): VNode {
  const words = t().workshop.setup;
  return (
    <>
      <TitleField draft={draft} limits={limits} />
      <Stepper
        label={words.colours}
        value={level.colours}
        range={limits.colours}
        onChange={(colours) => draft.edit({ type: "colours", colours })}
      />
      <Button look="plain" onPress={() => draft.edit({ type: "clear" })}>
        {words.clear}
      </Button>
    </>
  );
}
