import type { ComponentChildren, VNode } from "preact";
import type { PictureName } from "../../../../art/names.ts";
import { formatNumber, t } from "../../../i18n";
import { Button } from "../../../kit/components/button";
import { Choice } from "../../../kit/components/fields";
import { Icon, Picture, PlayMark } from "../../../kit/components/icon";
import { isLittleOne } from "../../../state/overview";

interface Character {
  name: string;
  picture: PictureName;
  beaten: boolean;
  crowned?: boolean;
  /** Set for one who stands beside the ladder, on a row of its own, to say why. */
  tag?: string;
  rating?: number;
}

interface Props<Level extends string> {
  game: string;
  opponents: (Character & { level: Level })[];
  chosen: Level;
  /** What is said of the chosen one. */
  line: string;
  /** Whether a game with the chosen one is on the board. */
  resumes: boolean;
  /** The lesser button. */
  options: [label: string, onPress: () => unknown];
  /** Set for a hand that shows a little one the button that plays. */
  pointed?: boolean;
  onChoose(level: Level): void;
  onPlay(): unknown;
  /** Any dialog that it has opened. */
  children: ComponentChildren;
}

/** The computer's levels as portraits, and one button that plays the chosen one. None is locked. */
export function Opponents<Level extends string>(props: Props<Level>): VNode {
  const { opponents, chosen, options } = props;
  const portraits = opponents.map((one) => [one.level, <Portrait key={one.level} {...one} />]);
  const name = opponents.find(({ level }) => level === chosen)?.name ?? "";
  return (
    <section class="card ladder">
      <Choice<Level>
        label={t().jungle.options.level}
        value={chosen}
        options={Object.fromEntries(portraits)}
        onChange={props.onChoose}
      />
      <p class="ladder-line">{props.line}</p>
      <div class="ladder-actions">
        <Button look="primary" pointed={props.pointed} onPress={props.onPlay}>
          {isLittleOne.value && <PlayMark />}
          <span data-game={props.game}>
            {props.resumes ? t().ladder.resume : t().ladder.play(name)}
          </span>
        </Button>
        <Button look="plain" onPress={options[1]}>
          {options[0]}
        </Button>
      </div>
      {props.children}
    </section>
  );
}

function Portrait({ name, picture, beaten, crowned, tag, rating }: Character): VNode {
  const words = t().ladder;
  return (
    <>
      <Picture name={picture} />
      {name}
      {tag && <small class="ladder-tag">{tag}</small>}
      {rating !== undefined && !isLittleOne.value && (
        <small
          class="opponent-rating"
          role="img"
          aria-label={t().ratings.opponentIs(formatNumber(rating))}
        >
          {formatNumber(rating)}
        </small>
      )}
      {crowned ? <Picture name="crown" /> : beaten && <Icon name="tick" />}
      {beaten && <span class="offstage">{crowned ? words.crowned : words.beaten}</span>}
    </>
  );
}
