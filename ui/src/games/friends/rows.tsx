import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Confirm } from "../../kit/components/dialog";
import type { FriendRow } from "../../protocol";
import { makeChange } from "../../state/overview";
import { wordsFor } from "./row";
import { RowCard } from "./row-card";

interface Props {
  title: string;
  rows: FriendRow[];
  /** Whether each row has a button that removes it. */
  isTidying: boolean;
}

/** One group of the Friends tab's rows, under a heading that says whose move it is. */
export function Rows({ title, rows, isTidying }: Props): VNode | null {
  const [doomed, setDoomed] = useState<FriendRow>();
  const words = t().friends.removing;
  if (rows.length === 0) return null;
  return (
    <section class="friend-group">
      <h2>{title}</h2>
      <ul>
        {rows.map((row) => (
          <li key={JSON.stringify(row.shared)} data-shared={row.shared.kind}>
            <RowCard row={row} words={wordsFor(row)} />
            {isTidying && (
              <Button
                look="round"
                icon="close"
                label={words.label(wordsFor(row).title)}
                onPress={() => setDoomed(row)}
              />
            )}
          </li>
        ))}
      </ul>
      {doomed && (
        <Confirm
          title={words.title}
          warning={t().sentences([words.named(wordsFor(doomed).title), wordsFor(doomed).removal])}
          yes={words.remove}
          onConfirm={() => makeChange({ kind: "removeShared", shared: doomed.shared })}
          onClose={() => setDoomed(undefined)}
        />
      )}
    </section>
  );
}
