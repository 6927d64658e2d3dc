import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Dialog } from "../../kit/components/dialog";
import { Page } from "../../kit/components/header";
import { Picture } from "../../kit/components/icon";
import { Section } from "../../kit/components/section";
import { useLoaded } from "../../kit/components/use-loaded";
import { WaitingBadge } from "../../kit/components/waiting-badge";
import { pickTextFile } from "../../platform";
import type { BuiltId, BuiltLevel, Shelf } from "../../protocol";
import { ask, failureOf } from "../../state/backend";
import { goTo } from "../../state/navigation";
import { isLittleOne } from "../../state/overview";
import { quoteName } from "../../state/players";
import { titleOfBuilt } from "../journey/titles";
import { BoardPicture } from "./board-picture";
import { LevelCard } from "./level-card";
import { describeRefusal, showRefusal } from "./refusals";
import { loadShelf, paintNew } from "./shelf-requests";

/** The Workshop's first screen: the ways to begin, the drafts, and the levels from friends. */
export function ShelfScreen(): VNode | null {
  const words = t().workshop;
  const first = useLoaded(loadShelf);
  const [changed, setChanged] = useState<Shelf>();
  const [opened, setOpened] = useState<BuiltLevel | null>(null);
  const shelf = changed ?? first;
  if (!shelf) return null;

  async function remove(id: BuiltId): Promise<void> {
    await ask({ type: "change", change: { kind: "deleteBuilt", id } }, "workshop");
    setChanged(await loadShelf());
  }

  function close(): void {
    setOpened(null);
    // The card may have measured its level.
    void loadShelf().then(setChanged);
  }

  const list = (levels: BuiltLevel[]): VNode => (
    <ul class="shelf">
      {levels.map((level) => (
        <ShelfItem key={level.id} level={level} onMore={() => setOpened(level)} />
      ))}
    </ul>
  );
  return (
    <Page title={words.title}>
      <Beginnings shelf={shelf} />
      {shelf.received.length > 0 && (
        <Section picture="handshake" title={words.received}>
          {list(shelf.received)}
        </Section>
      )}
      {shelf.drafts.length > 0 && (
        <Section picture="palette" title={words.drafts}>
          {list(shelf.drafts)}
        </Section>
      )}
      {opened && <LevelCard level={opened} onDelete={() => remove(opened.id)} onClose={close} />}
    </Page>
  );
}

function Beginnings({ shelf: { levelsWon, limits } }: { shelf: Shelf }): VNode {
  const words = t().workshop;
  const [isChoosing, setChoosing] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);

  async function openFile(): Promise<void> {
    const text = await pickTextFile(limits.fileBytes).catch(() =>
      setRefusal(words.file.unreadable),
    );
    if (typeof text !== "string") return;
    await paintNew({ kind: "file", text }).catch((error) =>
      setRefusal(describeRefusal(failureOf(error))),
    );
  }

  function startFrom(number: number): Promise<void> {
    setChoosing(false);
    return paintNew({ kind: "level", number }).catch(showRefusal);
  }

  return (
    <section class="card beginnings">
      <p class="pictured">
        <Picture name="workshop" />
        <span>{words.welcome}</span>
      </p>
      <Button
        look="primary"
        icon="plus"
        pointed={isLittleOne.value}
        onPress={() => paintNew({ kind: "blank" }).catch(showRefusal)}
      >
        {words.newLevel}
      </Button>
      <div class="button-row">
        <Button
          look="plain"
          lock={levelsWon.length === 0 && words.noneWon}
          onPress={() => setChoosing(true)}
        >
          {words.fromWon}
        </Button>
        <Button look="plain" onPress={() => void openFile()}>
          {words.openFile}
        </Button>
      </div>
      {isChoosing && (
        <Dialog title={words.fromWon} onClose={() => setChoosing(false)}>
          <p>{words.chooseWon}</p>
          <div class="levels-won">
            {levelsWon.map((number) => (
              <Button
                key={number}
                look="plain"
                label={t().journey.level(number)}
                onPress={() => startFrom(number)}
              >
                {number}
              </Button>
            ))}
          </div>
        </Dialog>
      )}
      {refusal && (
        <Dialog title={words.file.notOpened} onClose={() => setRefusal(null)}>
          <p>{refusal}</p>
        </Dialog>
      )}
    </section>
  );
}

function ShelfItem({ level, onMore }: { level: BuiltLevel; onMore(): void }): VNode {
  const words = t().workshop;
  const { id, sender, board, best, fault, proof, needsMeasuring, inProgress } = level;
  const title = titleOfBuilt(level);
  const standing = fault
    ? words.verdict.refused
    : proof
      ? words.verdict.proofs[proof]
      : words.verdict[needsMeasuring ? "unproved" : "noWin"];
  return (
    <li data-built={id}>
      <Button look="row" onPress={sender ? onMore : () => goTo({ screen: "painter", id })}>
        <span class="game-line">
          <BoardPicture board={board} />
          <span class="game-words">
            <strong>
              <bdi translate={!level.title}>{title}</bdi>
            </strong>
            <span>{sender ? words.from(quoteName(sender)) : standing}</span>
            {best && (
              <small>{`${t().journey.stars(best.stars)} · ${t().menu.best(best.score)}`}</small>
            )}
          </span>
        </span>
        {inProgress && <WaitingBadge>{t().menu.resume}</WaitingBadge>}
      </Button>
      <Button look="round" icon="more" label={words.more(title)} onPress={onMore} />
    </li>
  );
}
