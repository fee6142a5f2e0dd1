// Photos that the server does not have yet, scaled down and kept on this device.
import { Problem } from "../../lib/api";
import { randomId } from "../../lib/random";
import { scaledDown } from "../../lib/scaledDown";
import { Shelf } from "../outbox/shelf";

/** As the server has it. */
export const MOST_PHOTOS = 12;
const LONGEST_SIDE = 1600;
const QUALITY = 0.8;

/** Not a Blob, which Safari will not always store. */
const shelf = new Shelf<ArrayBuffer>("photos");

/** Resolves to its id. */
export async function keepPhoto(file: File): Promise<string> {
  const jpeg = await scaledDown(file, LONGEST_SIDE, QUALITY).catch(() => null);
  if (!jpeg)
    throw new Problem(
      415,
      "not_an_image",
      `${file.name} is not a photo that this browser can read.`,
    );
  const id = randomId();
  await shelf.put(id, await jpeg.arrayBuffer());
  return id;
}

export async function unsentPhoto(id: string): Promise<Blob | undefined> {
  const bytes = await shelf.get(id);
  return bytes && new Blob([bytes], { type: "image/jpeg" });
}

export const outlastsThisTab = (id: string): boolean => !shelf.isOnlyInMemory(id);

export async function forgetPhotos(ids: string[]): Promise<void> {
  for (const id of ids) await shelf.remove(id);
}
