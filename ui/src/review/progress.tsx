import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../components/button";
import { Page } from "../components/header";
import { Picture } from "../components/icon";
import { Meter } from "../components/meter";
import { t } from "../i18n";
import type { JobResult, Task } from "../protocol";
import { goUp } from "../state/navigation";
import { Thought } from "../state/thinking";

interface Props {
  task: Task;
  /** Draws the result. */
  children(result: JobResult): VNode | null;
}

/** Shows how far Rust has come with a review, and then the review. Leaving cancels it. */
export function Reviewing({ task, children }: Props): VNode | null {
  const [done, setDone] = useState(0);
  const [result, setResult] = useState<JobResult | null>(null);
  useEffect(() => {
    const thought = new Thought(task, { onProgress: setDone });
    void thought.result.then(setResult, (error) => {
      goUp();
      throw error;
    });
    return () => thought.stop();
  }, []);

  if (result) return children(result);
  const words = t().review;
  return (
    <Page title={words.title}>
      <section class="card reviewing">
        <Picture name="lens" />
        <p>{words.working}</p>
        <div role="progressbar" aria-label={words.working} aria-valuenow={Math.round(done * 100)}>
          <Meter filled={done} />
        </div>
        <div class="button-row">
          <Button look="plain" onPress={goUp}>
            {t().cancel}
          </Button>
        </div>
      </section>
    </Page>
  );
}
