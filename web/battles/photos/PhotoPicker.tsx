import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Icon } from "../../components/Icon";
import { Problem } from "../../lib/api";
import { useAction } from "../../lib/useAction";
import { forgetPhotos, keepPhoto, MOST_PHOTOS, unsentPhoto } from "./unsent";

interface PickerProps {
  /** How many the battle has already. */
  count: number;
  onPicked: (ids: string[]) => unknown;
}

/** A file that cannot be read does not keep out the others. */
export function PhotoPicker({ count, onPicked }: PickerProps): JSX.Element {
  const chosen = useRef<File[]>([]);
  const { run, busy, problem } = useAction(async () => {
    const room = Math.max(0, MOST_PHOTOS - count);
    const ids: string[] = [];
    const failures: unknown[] = [];
    for (const file of chosen.current.slice(0, room))
      await keepPhoto(file).then(
        (id) => ids.push(id),
        (thrown: unknown) => failures.push(thrown),
      );
    await onPicked(ids);
    if (failures.length) throw failures[0];
    if (chosen.current.length > room)
      throw new Problem(409, "too_many_photos", `A battle can have ${MOST_PHOTOS} photos.`);
  });

  function choose({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    chosen.current = [...(input.files ?? [])];
    input.value = "";
    run();
  }

  return (
    <div class="photo-picker">
      <label class="button" aria-busy={busy}>
        <Icon name="plus" />
        Add photos
        <input type="file" class="unseen" accept="image/*" multiple onChange={choose} />
      </label>
      {problem && (
        <p class="fault" role="alert">
          {problem.reason}
        </p>
      )}
    </div>
  );
}

/** Drawn on a canvas, since the content security policy allows no blob: address. */
function Thumbnail({ id, label }: { id: string; label: string }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    void unsentPhoto(id).then(async (photo) => {
      const picture = photo && (await createImageBitmap(photo));
      if (!picture || !canvas.current) return;
      const { height } = canvas.current;
      canvas.current.width = Math.min(4 * height, (height * picture.width) / picture.height);
      canvas.current.getContext("2d")?.drawImage(picture, 0, 0, canvas.current.width, height);
      picture.close();
    });
  }, [id]);
  return <canvas ref={canvas} height={240} role="img" aria-label={label} />;
}

/** The photos of a report that has yet to be sent. */
export function PhotoField(props: {
  value: string[];
  onChange: (ids: string[]) => void;
}): JSX.Element {
  const { value, onChange } = props;
  const latest = useRef(value); // one may be taken out while others are being scaled down
  latest.current = value;

  function takeOut(id: string): void {
    onChange(value.filter((other) => other !== id));
    void forgetPhotos([id]);
  }

  return (
    <div class="stack tight">
      {value.length > 0 && (
        <ul class="photos small">
          {value.map((id, index) => (
            <li key={id}>
              <Thumbnail id={id} label={`Photo ${index + 1}`} />
              <button
                type="button"
                class="button"
                aria-label={`Take out photo ${index + 1}`}
                onClick={() => takeOut(id)}
              >
                <Icon name="cross" />
              </button>
            </li>
          ))}
        </ul>
      )}
      <PhotoPicker count={value.length} onPicked={(ids) => onChange([...latest.current, ...ids])} />
    </div>
  );
}
