// Photos that the server does not have yet, scaled down and kept on this device.
import { Problem } from "../../lib/api";
import { randomId } from "../../lib/random";
import { Shelf } from "../outbox/shelf";

/** As the server has it. */
export const MOST_PHOTOS = 12;
const LONGEST_SIDE = 1600;
const QUALITY = 0.8;

/** Not a Blob, which Safari will not always store. */
const shelf = new Shelf<ArrayBuffer>("photos");

/** Decoding turns it upright, and a canvas keeps nothing but pixels, so its location is gone. */
async function scaledDown(file: File): Promise<Blob | null> {
  const picture = await createImageBitmap(file);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(picture.width * scale));
  canvas.height = Math.max(1, Math.round(picture.height * scale));
  const context = canvas.getContext("2d");
  if (!context) return null;
  context.fillStyle = "white"; // JPEG would make what is transparent black
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  picture.close();
  return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", QUALITY));
}

/** Resolves to its id. */
export async function keepPhoto(file: File): Promise<string> {
  const jpeg = await scaledDown(file).catch(() => null);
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

export async function forgetPhotos(ids: string[]): Promise<void> {
  for (const id of ids) await shelf.remove(id);
}
