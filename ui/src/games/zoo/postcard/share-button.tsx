import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { Button } from "../../../kit/components/button";
import { Dialog } from "../../../kit/components/dialog";
import { useGrownUp } from "../../../kit/components/grown-up";
import { type FileSaving, savePicture, sharePicture } from "../../../platform";
import type { Habitat } from "../../../protocol";
import { showToast } from "../../../state/messages";
import { nameOfHabitat } from "../residents";
import { drawPostcard } from "./draw";

/** Shows a picture of the habitat first, since a share sheet opens only straight from a tap. */
export function ShareHabitatButton({ habitat }: { habitat: Habitat }): VNode {
  const [picture, setPicture] = useState<File | null>(null);
  const [question, withGrownUp] = useGrownUp();
  const words = t().things.postcard;
  const draw = () => drawPostcard(habitat).then(setPicture, () => showToast(words.notDrawn));
  return (
    <>
      <Button look="round" icon="camera" label={words.open} onPress={() => withGrownUp(draw)} />
      {question}
      {picture && <Postcard habitat={habitat} picture={picture} onClose={() => setPicture(null)} />}
    </>
  );
}

interface Props {
  habitat: Habitat;
  picture: File;
  onClose(): void;
}

function Postcard({ habitat, picture, onClose }: Props): VNode {
  const [url] = useState(() => URL.createObjectURL(picture));
  useEffect(() => () => URL.revokeObjectURL(url), []);
  const [outcome, setOutcome] = useState<FileSaving>();
  const words = t().things.postcard;
  const [share, save] = [sharePicture, savePicture].map(
    (give) => give && (() => give(picture).then(setOutcome)),
  );

  const actions = (
    <>
      <Button look="plain" onPress={onClose}>
        {t().close}
      </Button>
      {save && (
        <Button look={share ? "plain" : "primary"} onPress={save}>
          {words.save}
        </Button>
      )}
      {share && (
        <Button look="primary" icon="send" onPress={share}>
          {words.share}
        </Button>
      )}
    </>
  );
  const said = share || save ? outcome : "notShared";
  return (
    <Dialog title={words.open} onClose={onClose} actions={actions}>
      <img class="postcard" src={url} alt={words.of(nameOfHabitat(habitat))} />
      <p role="status">{said && said !== "shared" && words[said]}</p>
    </Dialog>
  );
}
