import type { FunctionComponent, VNode } from "preact";
import { useCallback } from "preact/hooks";
import { useTune } from "../../audio/music";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Door } from "../../kit/components/door";
import { Page } from "../../kit/components/header";
import { practiceButton } from "../../kit/components/practice";
import { useLoaded } from "../../kit/components/use-loaded";
import type { JungleLobby } from "../../protocol";
import { today } from "../../state/clock";
import { goTo } from "../../state/navigation";
import { inProgressAt, isLittleOne, overview } from "../../state/overview";
import { GameDoor } from "../shared/turns/game-door";
import { offeredOpponent, playComputer, setupAgainst, waitingOpponent } from "./computer";
import { HEROES } from "./lesson-list";
import { lessonFor, loadStart } from "./little-start";
import { loadLobby } from "./lobby";
import { MistakesDoor } from "./mistakes/door";
import { RatingsDoor } from "./ratings/door";

export interface TabProps {
  /** The door of Flip Jungle, which is played with the same animals. */
  OtherDoor: FunctionComponent<{ pointed: boolean }>;
}

/** The Jungle tab. For a little one the easier game comes first, and a hand shows where to start. */
export function JungleTab({ OtherDoor }: TabProps): VNode {
  useTune("jungle");
  // The puzzle of the day changes at midnight.
  const lobby = useLoaded(useCallback(() => loadLobby(), [today.value]));
  const start = useLoaded(useCallback(() => loadStart(lobby), [lobby]));
  const isLittle = isLittleOne.value;
  const other = <OtherDoor pointed={start === "flip"} />;
  const rules = (
    <Button
      look="round"
      icon="help"
      label={t().jungle.rules.title}
      onPress={() => goTo({ screen: "jungleRules" })}
    />
  );
  return (
    <Page title={t().tabs.names.jungle} tools={rules}>
      {/* Hidden, and not left out, so that the other doors load meanwhile. */}
      <div class="game-doors" hidden={!lobby}>
        {isLittle && other}
        {lobby && <JungleDoor lobby={lobby} pointed={start === "lesson"} />}
        {!isLittle && other}
      </div>
      {lobby &&
        practiceButton(
          { kind: "jungle", slot: "practice" },
          { screen: "jungleGame", slot: "practice" },
          () => t().history.practiceOf(t().modes.jungle),
        )}
      {lobby && <StudyDoors {...lobby} />}
    </Page>
  );
}

function JungleDoor({ lobby, pointed }: { lobby: JungleLobby; pointed: boolean }): VNode {
  const waiting = waitingOpponent();
  const level = offeredOpponent(lobby.next);
  const lesson = lessonFor(lobby);

  function open(): unknown {
    if (lesson) return goTo({ screen: "lessons" }, { screen: "lesson", lesson });
    if (waiting) return goTo({ screen: "jungleGame", slot: "computer" });
    return playComputer(setupAgainst(level));
  }

  return (
    <GameDoor
      picture="jungle"
      title={t().modes.jungle}
      lobby={{ game: "ladder", onOpen: () => goTo({ screen: "ladder" }) }}
      computer={{
        game: "computer",
        label: lesson ? t().jungleLessons.next : t().ladder.play(t().ladder.characters[level].name),
        picture: lesson ? HEROES[lesson] : level,
        resumes: waiting !== undefined,
        pointed,
        onOpen: open,
      }}
      friend={{
        game: "friend",
        resumes: inProgressAt({ kind: "jungle", slot: "friend" }) !== undefined,
        onOpen: () => goTo({ screen: "jungleGame", slot: "friend" }),
      }}
    />
  );
}

function StudyDoors({ lessons, dailyPuzzle, ratings }: JungleLobby): VNode {
  const learnt = lessons.filter(({ done }) => done).length;
  const { puzzles } = overview.value;
  const puzzle = inProgressAt({ kind: "jungle", slot: "puzzle" })?.puzzle;
  return (
    <div class="doors">
      <Door
        game="jungleLessons"
        picture="jungle-lessons"
        title={t().jungleLessons.title}
        line={
          learnt > 0
            ? t().jungleLessons.doneOf(learnt, lessons.length)
            : t().jungleLessons.startHere
        }
        onOpen={() => goTo({ screen: "lessons" })}
      />
      <Door
        game="puzzles"
        picture="puzzle"
        title={t().puzzles.title}
        line={
          dailyPuzzle.solved
            ? t().puzzles.solvedOf(puzzles.solved, puzzles.total)
            : t().puzzles.newToday
        }
        resumes={Boolean(puzzle)}
        onOpen={() =>
          puzzle
            ? goTo({ screen: "puzzles" }, { screen: "puzzle", number: puzzle })
            : goTo({ screen: "puzzles" })
        }
      />
      {!isLittleOne.value && <MistakesDoor />}
      {!isLittleOne.value && <RatingsDoor ratings={ratings} />}
      {!isLittleOne.value && (
        <Door
          game="studies"
          picture="jungle-analysis"
          title={t().study.title}
          line={t().study.line}
          onOpen={() => goTo({ screen: "studies" })}
        />
      )}
      {!isLittleOne.value && (
        <Door
          game="jungleInvite"
          picture="letter"
          title={t().jungleLink.door.title}
          line={t().jungleLink.door.line}
          onOpen={() => goTo({ screen: "jungleInvite" })}
        />
      )}
    </div>
  );
}
