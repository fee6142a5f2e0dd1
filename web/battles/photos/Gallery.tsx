import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { ConfirmButton } from "../../components/ActionButton";
import { Dialog } from "../../components/Dialog";
import { NotLoaded } from "../../components/Loaded";
import { Section } from "../../components/Page";
import { getAll, remove } from "../../lib/api";
import { dotted, formatInstant } from "../../lib/format";
import type { Battle, Club, Schemas } from "../../lib/types";
import { useLoad } from "../../lib/useLoad";
import { useParcels } from "../outbox/parcels";
import { sendPhotosTo } from "../outbox/sending";
import { battleName } from "../words";
import { PhotoPicker } from "./PhotoPicker";

type Photo = Schemas["Photo"];

function Picture({ photo, index }: { photo: Photo; index: number }): JSX.Element {
  const { url, width, height, name } = photo;
  const alt = `Photo ${index + 1}, by ${name}`;
  return <img src={url} width={width} height={height} alt={alt} loading="lazy" />;
}

interface ViewerProps {
  photos: Photo[];
  photo: Photo;
  club: Club;
  onShow: (id?: string) => void;
  onRemoved: () => Promise<void>;
}

function Viewer({ photos, photo, club, onShow, onRemoved }: ViewerProps): JSX.Element {
  const index = photos.indexOf(photo);
  const step = (by: number, words: string): JSX.Element | false =>
    photos.length > 1 && (
      <button
        type="button"
        class="button"
        onClick={() => onShow(photos[(index + by + photos.length) % photos.length]?.id)}
      >
        {words}
      </button>
    );
  return (
    <Dialog title={`Photo ${index + 1} of ${photos.length}`} browsing onClose={() => onShow()}>
      <figure class="photo-viewer">
        <a href={photo.url} target="_blank" rel="noreferrer">
          <Picture photo={photo} index={index} />
        </a>
        <figcaption>
          <small>{dotted(photo.name, formatInstant(photo.created_at))}</small>
        </figcaption>
      </figure>
      <div class="buttons">
        {step(-1, "Previous")}
        {step(1, "Next")}
        {(club.role === "organiser" || club.player === photo.player) && (
          <ConfirmButton
            question="Remove this photo?"
            consequence="It will be erased, for everyone."
            work={() => remove(`/battles/${photo.battle}/photos/${photo.id}`).then(onRemoved)}
          >
            Remove
          </ConfirmButton>
        )}
      </div>
    </Dialog>
  );
}

interface Props {
  battle: Battle;
  club: Club;
  mayAdd: boolean;
}

export function Gallery({ battle, club, mayAdd }: Props): JSX.Element | null {
  const path = `/battles/${battle.id}/photos`;
  const load = useLoad(path, () => getAll<Photo>(path));
  const { value: photos = [], reload } = load;
  const [shown, setShown] = useState<string>();
  const photo = photos.find(({ id }) => id === shown);
  const coming = useParcels().flatMap((parcel) =>
    parcel.battle === battle.id && !parcel.held ? parcel.photos : [],
  ).length;
  const before = useRef(coming);
  useEffect(() => {
    if (before.current !== coming) void reload();
    before.current = coming;
  }, [coming, reload]);

  const failure = <NotLoaded from={load} what="The photos" />;
  if (!photos.length && !mayAdd) return failure;
  return (
    <Section title="Photos">
      {failure}
      {photos.length > 0 && (
        <ul class="photos">
          {photos.map((each, index) => (
            <li key={each.id}>
              <button type="button" class="photo" onClick={() => setShown(each.id)}>
                <Picture photo={each} index={index} />
              </button>
            </li>
          ))}
        </ul>
      )}
      {mayAdd && (
        <PhotoPicker
          count={photos.length + coming}
          onPicked={(ids) => sendPhotosTo(battle.id, battleName(battle), ids)}
        />
      )}
      {photo && (
        <Viewer photos={photos} photo={photo} club={club} onShow={setShown} onRemoved={reload} />
      )}
    </Section>
  );
}
