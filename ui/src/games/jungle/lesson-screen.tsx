import type { VNode } from "preact";
import { useCallback, useEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import { Actor } from "../../kit/actor/actor";
import { Button } from "../../kit/components/button";
import { OnwardButton } from "../../kit/components/onward-button";
import { ReadAloud } from "../../kit/components/read-aloud";
import { ResultDialog } from "../../kit/components/result-dialog";
import { Speaker } from "../../kit/components/speaker";
import { useLoaded } from "../../kit/components/use-loaded";
import type { JungleLesson, JungleLessonState } from "../../protocol";
import { announce } from "../../state/messages";
import { goBackTo, goTo, goUp, replaceWith } from "../../state/navigation";
import {
  finishLesson,
  inProgressAt,
  isLittleOne,
  needsLesson,
  overview,
  updateOverview,
} from "../../state/overview";
import { JUNGLE_COACH, RIVALS } from "../shared/cast/cast";
import { ResultButton } from "../shared/result-button";
import { gameInTheWay, onArrival, startGame } from "../shared/start";
import { useIdleAdvice } from "../shared/wordless/guiding-hand";
import { PictureSentence } from "../shared/wordless/picture-sentence";
import { PictureTip } from "../shared/wordless/picture-tip";
import { CoinNews } from "../zoo/building/coin-news";
import { setupAgainst } from "./computer";
import { JungleGame } from "./game";
import { HEROES } from "./lesson-list";
import { HintTool, PlayArea } from "./play-area";
import { lessonInPictures } from "./sentences";
import { TurnRound } from "./turn-round";

/** A little one has a moment to look at the pictures, before the hand shows her the move. */
const HAND_AFTER_MS = 1200;

async function openLesson(lesson: JungleLesson): Promise<JungleGame> {
  return new JungleGame(await startGame({ kind: "lesson", lesson }, "jungle", onArrival()));
}

/** A lesson on the real board. The coach asks for each move, and Rust judges it. */
export function LessonScreen({ id }: { id: JungleLesson }): VNode | null {
  const game = useLoaded(useCallback(() => openLesson(id), [id]));
  const lesson = game?.shown.value.lesson;
  return game && lesson ? <LessonBoard game={game} lesson={lesson} /> : null;
}

function LessonBoard({ game, lesson }: { game: JungleGame; lesson: JungleLessonState }): VNode {
  const { id, turn, done, next, allDone } = lesson;
  const [cheering, setCheering] = useState(done);
  const words = t().jungleLessons;
  const { title, turns, moral } = words.lessons[id];
  const prompt = (done ? moral : turns[turn]) ?? moral;
  useEffect(() => void (done || announce(prompt)), [prompt]);
  useIdleAdvice(game, HAND_AFTER_MS);
  const isLittle = isLittleOne.value;
  const sentence = lessonInPictures(id)[done ? turns.length : turn] ?? [];
  const coach = isLittle ? (
    <PictureTip
      by={<Actor figure={JUNGLE_COACH} acting={game.rival} />}
      telling={{ sentence, words: prompt, waits: done }}
    />
  ) : (
    <Speaker figure={JUNGLE_COACH} acting={game.rival}>
      {prompt}
    </Speaker>
  );

  function cheer(): void {
    setCheering(true);
    // Someone who has moved an animal here needs no first-game tips on how to.
    if (needsLesson("jungle")) void finishLesson("jungle");
  }

  const goOnward = (): unknown =>
    next ? replaceWith({ screen: "lesson", lesson: next }) : playFirstGame();
  const opponent = t().ladder.characters[overview.value.jungleNext].name;
  const isWaiting = inProgressAt({ kind: "jungle", slot: "computer" });
  const play = isWaiting ? t().modes.jungle : t().ladder.play(opponent);
  const onward = next ? words.next : play;
  const actions = (
    <>
      <Button look="plain" icon={isLittle ? "list" : undefined} onPress={goUp}>
        {words.title}
      </Button>
      <OnwardButton onPress={goOnward}>{onward}</OnwardButton>
    </>
  );
  return (
    <>
      <PlayArea
        title={title}
        game={game}
        fresh={game.shown.value.history.length === 0}
        onEnd={cheer}
        speaker={coach}
      >
        {done ? (
          <ResultButton look="tool" onPress={() => setCheering(true)} />
        ) : (
          <HintTool game={game} />
        )}
        {!isLittle && <TurnRound board={game.board} look="tool" />}
        <Button look="tool" icon="next" pointed={isLittle && done && !cheering} onPress={goOnward}>
          {done || !next ? onward : t().skip}
        </Button>
      </PlayArea>
      {cheering && (
        <ResultDialog
          title={allDone ? words.allDone : words.wellDone}
          crest={<Actor figure={RIVALS[HEROES[id]]} mood="cheer" />}
          actions={actions}
          onClose={() => setCheering(false)}
          celebrates
        >
          {isLittle && <PictureSentence sentence={sentence} />}
          <p>{moral}</p>
          <ReadAloud text={t().sentences([words.wellDone, moral])} />
          <CoinNews />
        </ResultDialog>
      )}
    </>
  );
}

/** Starts a game with the next opponent. A game that is already waiting is left to the lobby. */
async function playFirstGame(): Promise<void> {
  await updateOverview();
  const spec = { kind: "jungle", ...setupAgainst(overview.value.jungleNext) } as const;
  const waiting = await startGame(spec, "jungle", "continue").then(() => null, gameInTheWay);
  goBackTo("jungle");
  if (!waiting) goTo({ screen: "jungleGame", slot: "computer" });
}
