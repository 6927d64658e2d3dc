// The ways onto the analysis board.
import type { ComponentProps, VNode } from "preact";
import { t } from "../../../i18n";
import { Button } from "../../../kit/components/button";
import type { Failure, JungleView, Side, StudySource } from "../../../protocol";
import { failureOf } from "../../../state/backend";
import { showToast } from "../../../state/messages";
import { goTo, replaceWith, screen } from "../../../state/navigation";
import { isLittleOne, overview } from "../../../state/overview";
import { startGame } from "../../shared/start";
import { setFootSide } from "../board";

/** Goes to a study, with `foot` at the bottom if it is given. A refusal is thrown. */
export async function openAnalysis(source: StudySource, foot?: Side): Promise<JungleView> {
  const view = await startGame({ kind: "study", source }, "jungle", "continue");
  if (foot) setFootSide(view, foot);
  (screen.peek() === "analysis" ? replaceWith : goTo)({ screen: "analysis", id: view.id });
  return view;
}

/** Which limit a study has run into, if that is why Rust refused. */
export function explainLimit({ code }: Failure): string | null {
  const { studies, studyPlies } = overview.peek().limits;
  const words = t().study;
  if (code === "tooManyStudies") return words.tooMany(studies);
  if (code === "studyFull") return words.full(studyPlies);
  return code === "titleTooLong" ? words.nameTooLong : null;
}

export function showRefusal(error: unknown): void {
  showToast(explainLimit(failureOf(error)) ?? t().failed);
}

interface Props {
  look: ComponentProps<typeof Button>["look"];
  source: StudySource;
  /** The side at the bottom of the board that it is opened from. */
  foot?: Side;
}

export function AnalysisButton({ look, source, foot }: Props): VNode | null {
  if (isLittleOne.value) return null;
  return (
    <Button look={look} icon="branch" onPress={() => openAnalysis(source, foot).catch(showRefusal)}>
      {t().study.title}
    </Button>
  );
}
