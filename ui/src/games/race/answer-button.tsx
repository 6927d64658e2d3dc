import type { VNode } from "preact";
import { t } from "../../i18n";
import type { RaceView } from "../../protocol";
import { quoteName } from "../../state/players";
import { nameOfBoard } from "../shared/challenges/words";
import { SendButton } from "../shared/sending/send-button";

/** Sends the player's answer in one tap, or sends their answer or their challenge again. */
export function AnswerButton({
  race,
  onSent,
}: {
  race: RaceView;
  onSent(): unknown;
}): VNode | null {
  const { id, stage, friend, mine } = race;
  if (stage === "answerReceived") return null;
  const words = t().race;
  const board = nameOfBoard(race.board);
  return (
    <SendButton
      subject={{ kind: "race", id }}
      look={stage === "toAnswer" ? "primary" : "plain"}
      title={friend ? words.sendAnswerTo(quoteName(friend)) : words.challenge}
      message={friend ? words.reply(board, mine.score) : words.dare(board)}
      atOnce={stage === "toAnswer"}
      onSent={onSent}
    >
      {stage === "toAnswer" ? words.sendAnswer : words.sendAgain}
    </SendButton>
  );
}
