// The club's own maps, on their way to the server and off it.
import { getAll, hasCode, Problem, remove, upload } from "../../lib/api";
import { scaledDown } from "../../lib/scaledDown";
import type { Schemas } from "../../lib/types";
import type { Layout } from "../types";

type MapImage = Schemas["MapImage"];

/** As the server has them. */
const LONGEST_SIDE = 4096;
const MOST_BYTES = 10 * 2 ** 20;
const QUALITY = 0.85;

/** A PNG that fits goes as it is, which keeps its lettering sharp. A photo must be turned upright. */
async function readied(file: File): Promise<Blob | null> {
  if (file.type === "image/png" && file.size <= MOST_BYTES) {
    const picture = await createImageBitmap(file);
    const fits = Math.max(picture.width, picture.height) <= LONGEST_SIDE;
    picture.close();
    if (fits) return file;
  }
  return scaledDown(file, LONGEST_SIDE, QUALITY);
}

/** Deletes those that no sheet of these layouts shows. Any that it cannot are left for next time. */
export async function sweepImages(campaign: string, ...layouts: Layout[]): Promise<void> {
  const path = `/campaigns/${campaign}/images`;
  const shown = layouts.flatMap(({ sheets }) => sheets ?? []).map(({ picture }) => picture?.image);
  for (const { id } of await getAll<MapImage>(path).catch(() => []))
    if (!shown.includes(id)) await remove(`${path}/${id}`).catch(() => undefined);
}

/** If the campaign has no room for it, the images that `layouts` do not show make way. */
export async function uploadImage(
  campaign: string,
  file: File,
  layouts: Layout[],
  onSent: (fraction: number) => void,
): Promise<MapImage> {
  const ready = await readied(file).catch(() => null);
  if (!ready) throw new Problem(415, "not_an_image", "It is not a JPEG or PNG that can be read.");
  const send = (): Promise<MapImage> => upload(`/campaigns/${campaign}/images`, ready, { onSent });
  try {
    return await send();
  } catch (thrown) {
    if (!hasCode(thrown, "too_many_images")) throw thrown;
    await sweepImages(campaign, ...layouts);
    return send();
  }
}
