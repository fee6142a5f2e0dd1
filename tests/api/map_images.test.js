import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { useMapClub } from "../support/campaign.js";
import { exchange } from "../support/client.js";
import { assertStoresNothing, pluck } from "../support/fixtures.js";
import { PLACE, png } from "../support/photos.js";

const SCRIPT = "<script>alert(1)</script>";

describe("an uploaded map", () => {
  const { server, ann, bob, run } = useMapClub();
  const sheetOn = (image) => ({
    sheets: [
      {
        name: "Lombardy",
        corner: [1, 1],
        rows: 3,
        columns: 4,
        picture: { image, left: 0.5, bottom: 0.5, width: 4, height: 3 },
      },
    ],
  });

  it("is known by its content, stripped, and served only as an image", async () => {
    const { path } = await run();
    const file = Buffer.concat([png(4, 3, PLACE), Buffer.from(SCRIPT)]);
    const image = await ann.with({ "content-type": "text/html" }).create(`${path}/images`, file);
    assert.deepEqual([image.media_type, image.width, image.height], ["image/png", 4, 3]);

    const { bytes, headers } = await exchange(server.url + image.url, {
      headers: { accept: "text/html" },
    });
    assert.deepEqual(bytes, png(4, 3));
    assert.equal(headers["content-type"], "image/png");
    assert.equal(headers["x-content-type-options"], "nosniff");
    assert.match(headers["content-security-policy"], /default-src 'none'/);
  });

  it("is refused if it is no picture, is damaged or too large, or is a player's", async () => {
    const images = `${(await run()).path}/images`;
    const claiming = ann.with({ "content-type": "image/png" });
    await assertStoresNothing(server, async () => {
      for (const file of [`<svg>${SCRIPT}</svg>`, `GIF89a${SCRIPT}`, ""])
        await claiming.refused(415, "not_an_image", "POST", images, file);
      await claiming.refused(422, "damaged_image", "POST", images, png(4, 3).subarray(0, -1));
      for (const file of [png(4097, 1), png(1, 4097)])
        await claiming.refused(422, "image_too_large", "POST", images, file);
      const boastful = ann.with({ "content-length": 10 * 2 ** 20 + 1 });
      await boastful.refused(413, "too_large", "POST", images, "");
      await bob.refused(403, "umpire_only", "POST", images, png(4, 3));
    });
    await ann.create(images, png(4096, 1));
  });

  it("is one of twenty at most, and is kept once however often it is sent", async () => {
    const images = `${(await run()).path}/images`;
    for (let width = 1; width <= 20; width++) await ann.create(images, png(width, 1));
    const [first] = await ann.list(images);
    assert.deepEqual(await ann.create(images, png(1, 1)), first);
    await ann.refused(409, "too_many_images", "POST", images, png(21, 1));
    await ann.delete(`${images}/${first.id}`);
    await ann.create(images, png(21, 1));
  });

  it("belongs to its campaign, stays while a sheet shows it, and goes with a copy", async () => {
    const [map, other] = [await run(), await run()];
    const { id } = await ann.create(`${map.path}/images`, png(4, 3));
    assert.deepEqual(await ann.invalid("PUT", `${other.path}/layout`, sheetOn(id)), [
      "/sheets/0/picture/image",
    ]);
    await ann.refused(404, "not_found", "GET", `${other.path}/images/${id}?format=image`);

    await ann.put(`${map.path}/layout`, sheetOn(id));
    await ann.refused(409, "image_in_use", "DELETE", `${map.path}/images/${id}`);
    const copy = await ann.create(`${map.path}/clone`, { name: "Again" });
    await ann.put(`${map.path}/layout`, {});
    await ann.delete(`${map.path}/images/${id}`);
    assert.deepEqual(pluck(await ann.list(`/campaigns/${copy.id}/images`), "id"), [id]);
  });
});
