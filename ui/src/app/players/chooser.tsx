import type { VNode } from "preact";
import { useTune } from "../../audio/music";
import { FamilyScores } from "../../games/daily/family-scores";
import { homeText } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Face, PlayerName } from "../../kit/components/face";
import { Title } from "../../kit/components/header";
import { Icon } from "../../kit/components/icon";
import { useBackdrop } from "../../kit/scenery/backdrop";
import type { Player } from "../../protocol";
import { today } from "../../state/clock";
import { depth, goTo, goUp } from "../../state/navigation";
import { overview } from "../../state/overview";
import { family, isShared } from "../../state/players";
import { playAs } from "./play-as";

/** Asks who is playing: at launch in place of Home, and after a tap on the player's face. */
export function Chooser(): VNode {
  useTune("home");
  useBackdrop("home");
  const words = homeText().players;
  const { players, current, mustChoose } = family.value;
  const hasRoom = players.length < overview.value.limits.players;
  return (
    <div class="page chooser">
      <header class="header">
        <div class="header-side">
          {depth.value > 0 && <Button look="round" icon="back" label={words.back} onPress={goUp} />}
        </div>
        <Title>{words.whoIsPlaying}</Title>
        <div class="header-side" />
      </header>
      <div class="page-scroll">
        <div class="chooser-cards">
          <ul class={players.length > 3 ? "player-cards many" : "player-cards"}>
            {players.map((player) => (
              <li key={player.number} aria-current={!mustChoose && player.number === current}>
                <PlayerCard player={player} />
              </li>
            ))}
            {hasRoom && (
              <li class="newcomer">
                <Button look="card" onPress={() => goTo({ screen: "player" })}>
                  <Icon name="plus" />
                  <span class="outlined">{words.add}</span>
                </Button>
              </li>
            )}
          </ul>
          {isShared.value && <FamilyScores date={today.value} title={words.todaysBoard} />}
        </div>
      </div>
    </div>
  );
}

function PlayerCard({ player }: { player: Player }): VNode {
  const words = homeText();
  const { littleOne, level, jungleRating } = player;
  const rating = !littleOne && jungleRating !== null && words.players.jungleRating(jungleRating);
  return (
    <Button look="card" onPress={() => playAs(player.number)}>
      <Face face={player.face} balloon={player.littleOne} />
      <strong data-player={player.number}>
        <PlayerName player={player} />
      </strong>
      {/* One who plays only Jungle is not known by Journey's first level. */}
      {(!rating || level > 1) && (
        <small>{littleOne ? words.players.littleOne : words.journey.level(level)}</small>
      )}
      {rating && <small>{rating}</small>}
    </Button>
  );
}
