// Pictures for the tests to send.
import { deflateSync, gzipSync } from "node:zlib";

export const PLACE = "51.5007N 0.1246W";

/** Node 18 has no function for it, but a gzip stream ends with it and the length. */
const crc32 = (bytes) => gzipSync(bytes, { level: 0 }).subarray(-8).readUInt32LE();

function chunk(type, data) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** A grey PNG, with a note of where it was taken if that is given. */
export function png(width, height, place) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const rows = Buffer.alloc((width + 1) * height, 128);
  for (let row = 0; row < height; row++) rows[row * (width + 1)] = 0;
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    chunk("IHDR", header),
    ...(place ? [chunk("tEXt", Buffer.from(`Location\0${place}`))] : []),
    chunk("IDAT", deflateSync(rows)),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

/** The JPEG as a phone on its side would save it: to be turned clockwise, and with its place. */
export function fromPhone(jpeg) {
  const turned = "4d4d002a00000008" + "0001" + "011200030000000100060000" + "00000000";
  const exif = Buffer.concat([
    Buffer.from("\xff\xe1\0\0Exif\0\0", "latin1"),
    Buffer.from(turned, "hex"),
    Buffer.from(PLACE),
  ]);
  exif.writeUInt16BE(exif.length - 2, 2);
  return Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]);
}

/** Chooses these images, and waits for the page to scale them down. */
export async function addPhotos(page, ...images) {
  const files = images.map((buffer) => ({ name: "table.jpg", mimeType: "image/jpeg", buffer }));
  await page.getByLabel("Add photos").setInputFiles(files);
  await page.locator(".photo-picker [aria-busy=false]").waitFor();
}
