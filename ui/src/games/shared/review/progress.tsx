import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { Button } from "../../../kit/components/button";
import { Page } from "../../../kit/components/header";
import { Picture } from "../../../kit/components/icon";
import { ProgressMeter } from "../../../kit/components/meter";
import type { GameRef, GameReview } from "../../../protocol";
import { failureOf, isMissingGame } from "../../../state/backend";
import { RunningJob } from "../../../state/jobs";
import { goUp } from "../../../state/navigation";

interface Props {
  game: GameRef;
  /** The review's own, if it is not just "Review". */
  title?: string;
  /**
   * Called once, and not while rendering, since making a board renders things of its own. It answers
   * null if the review is not of the game that the route names, and the screen is then left.
   */
  children(review: GameReview): VNode | null;
}

/** Shows how far Rust has come with a review, and then the review. Leaving cancels it. */
export function Reviewing({ game, title, children }: Props): VNode {
  const [done, setDone] = useState(0);
  const [review, setReview] = useState<VNode | null>(null);
  useEffect(() => {
    const job = new RunningJob({ type: "review", game }, { onProgress: setDone });
    void job.result.then(
      (result) => {
        if (result?.type !== "review") return;
        const drawn = children(result.review);
        if (drawn) setReview(drawn);
        else goUp();
      },
      (error) => {
        goUp();
        // The slot that an old address names may be empty, or hold a newer game that is unfinished.
        if (!isMissingGame(error) && failureOf(error).code !== "notAllowed") throw error;
      },
    );
    return () => job.stop();
  }, []);

  if (review) return review;
  const words = t().review;
  return (
    <Page title={title ?? words.title}>
      <section class="card reviewing">
        <Picture name="lens" />
        <p>{words.working}</p>
        <ProgressMeter label={words.working} done={done} />
        <div class="button-row">
          <Button look="plain" onPress={goUp}>
            {t().cancel}
          </Button>
        </div>
      </section>
    </Page>
  );
}
