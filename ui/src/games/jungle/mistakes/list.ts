// The list of the player's own mistakes, and the looking through their games that fills it.
import { useEffect, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { formatDate } from "../../../i18n/dates";
import type { MistakeEntry, MistakeList, MistakeRival } from "../../../protocol";
import { ask } from "../../../state/backend";
import { clock, today } from "../../../state/clock";
import { RunningJob, whenNoJob } from "../../../state/jobs";
import { quoteName } from "../../../state/players";

export async function loadMistakes(): Promise<MistakeList> {
  const which = { kind: "mistakes", today: clock() } as const;
  return (await ask({ type: "catalog", which }, "mistakes")).list;
}

/**
 * The list, which grows as each finished game is looked through. That takes the thinker only while
 * nothing else wants it, and stops when the screen is left.
 */
export function useMistakes(): MistakeList | undefined {
  const [list, setList] = useState<MistakeList>();
  useEffect(() => {
    let isShown = true;
    let job: RunningJob | undefined;

    function lookThroughOne(): Promise<unknown> | undefined {
      if (isShown) job = new RunningJob({ type: "findMistakes" });
      return job?.result;
    }

    async function follow(): Promise<void> {
      while (isShown) {
        const latest = await loadMistakes();
        if (isShown) setList(latest);
        if (!latest.needsFinding) return;
        try {
          await whenNoJob(lookThroughOne);
        } catch {
          // Nobody asked for it, so a failure is not told. The game waits for the next visit.
          return setList({ ...latest, needsFinding: false });
        }
      }
    }

    void follow();
    return () => {
      isShown = false;
      job?.stop();
    };
  }, [today.value]);
  return list;
}

export function dueIn({ puzzles }: MistakeList): MistakeEntry[] {
  return puzzles.filter(({ stage }) => stage.kind === "due");
}

function nameGame(rival: MistakeRival): string {
  const words = t().mistakes;
  switch (rival.kind) {
    case "computer":
      return words.againstComputer(t().ladder.characters[rival.opponent.level].name);
    case "link":
      return rival.friend ? words.againstFriend(quoteName(rival.friend)) : words.byLink;
    case "table":
      return words.forTwo;
  }
}

/** The game that a puzzle comes from. */
export function sayOrigin({ rival, at }: MistakeEntry): string {
  return t().mistakes.origin(nameGame(rival), formatDate(at, "short"));
}
