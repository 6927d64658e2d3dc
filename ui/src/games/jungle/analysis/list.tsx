import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useTune } from "../../../audio/music";
import { t } from "../../../i18n";
import { formatDate } from "../../../i18n/dates";
import { Button } from "../../../kit/components/button";
import { Confirm } from "../../../kit/components/dialog";
import { Page } from "../../../kit/components/header";
import { Picture } from "../../../kit/components/icon";
import { useLoaded } from "../../../kit/components/use-loaded";
import type { GameId, StudyRow } from "../../../protocol";
import { ask } from "../../../state/backend";
import { useBookmark } from "../../../state/bookmarks";
import { showToast } from "../../../state/messages";
import { goTo } from "../../../state/navigation";
import { overview } from "../../../state/overview";
import { movesIn } from "../move-numbers";
import { PasteSheet } from "../paste-sheet";
import { titleOf } from "./notation";
import { openAnalysis, showRefusal } from "./open";
import { Thumbnail } from "./thumbnail";

async function loadStudies(): Promise<StudyRow[]> {
  return (await ask({ type: "catalog", which: { kind: "studies" } }, "studies")).studies;
}

/** The player's studies, and the ways to a new one. They come back to the one that they opened. */
export function StudyList(): VNode | null {
  useTune("jungle");
  const first = useLoaded(loadStudies);
  const [changed, setChanged] = useState<StudyRow[]>();
  const [deleting, setDeleting] = useState<StudyRow | null>(null);
  const [pasting, setPasting] = useState(false);
  const [opened, setOpened] = useBookmark<GameId | null>(null);
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => {
    list.current?.querySelector<HTMLElement>(`[data-study="${opened}"] button`)?.focus();
  }, [first]);
  const studies = changed ?? first;
  if (!studies) return null;
  const words = t().study;

  function open(id: GameId): void {
    setOpened(id);
    goTo({ screen: "analysis", id });
  }

  function begin(): Promise<unknown> {
    setOpened(null);
    const options = overview.value.ladderOptions;
    return openAnalysis({ kind: "empty", options }).catch(showRefusal);
  }

  async function remove(id: GameId): Promise<void> {
    await ask({ type: "discard", game: { kind: "study", id } }, "overview");
    setChanged(await loadStudies());
    // The button that had the focus has gone.
    document.querySelector("h1")?.focus();
    showToast(words.deleted);
  }

  return (
    <Page title={words.title}>
      <section class="card study-welcome">
        <p class="pictured">
          <Picture name="jungle-analysis" />
          <span>{words.welcome}</span>
        </p>
        <Button look="primary" icon="plus" onPress={begin}>
          {words.newStudy}
        </Button>
        <Button look="plain" onPress={() => setPasting(true)}>
          {t().pasting.title}
        </Button>
      </section>
      {studies.length > 0 && (
        <ul class="card study-list" aria-label={words.studies} ref={list}>
          {studies.map((study) => (
            <li key={study.id} data-study={study.id}>
              <Button look="row" onPress={() => open(study.id)}>
                <StudyWords study={study} />
              </Button>
              <Button
                look="round"
                icon="bin"
                label={words.deleteNamed(titleOf(study))}
                onPress={() => setDeleting(study)}
              />
            </li>
          ))}
        </ul>
      )}
      {pasting && <PasteSheet onClose={() => setPasting(false)} />}
      {deleting && (
        <Confirm
          title={words.deleteTitle}
          warning={words.deleteWarning(titleOf(deleting))}
          yes={words.delete}
          onConfirm={() => remove(deleting.id)}
          onClose={() => setDeleting(null)}
        />
      )}
    </Page>
  );
}

function StudyWords({ study }: { study: StudyRow }): VNode {
  const { plies, branches, changedAt } = study;
  const sizes = [t().jungle.length(movesIn(plies))];
  if (branches > 0) sizes.push(t().study.branches(branches));
  return (
    <span class="game-line">
      <Thumbnail pieces={study.pieces} foot={study.nearSide} />
      <span class="game-words">
        <strong dir="auto">{titleOf(study)}</strong>
        <span>{t().cellLabel(sizes)}</span>
        <small>{formatDate(changedAt, "short")}</small>
      </span>
    </span>
  );
}
