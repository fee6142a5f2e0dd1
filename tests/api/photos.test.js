import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { exchange } from "../support/client.js";
import {
  assertNotStored,
  fileReport,
  foundClub,
  pluck,
  race,
  statusesOf,
  useAccounts,
  victory,
} from "../support/fixtures.js";
import { PLACE, png } from "../support/photos.js";
import { useServer } from "../support/server.js";

describe("photos", () => {
  const server = useServer();
  const [olga, anna, boris, carl] = useAccounts(server, "Olga", "Anna", "Boris", "Carl");

  async function fight(settings) {
    const club = await foundClub(olga, { members: [anna, boris, carl], ...settings });
    const { path } = await fileReport(anna, club, victory(club.players.Anna, club.players.Boris));
    return { path, photos: `${path}/photos` };
  }
  const imageOf = ({ url }, headers) => exchange(server.url + url, { headers });

  it("lose their place, and are served only as images", async () => {
    const { photos } = await fight();
    const photo = await boris
      .with({ "content-type": "text/html" })
      .create(photos, png(4, 3, PLACE));
    assert.deepEqual([photo.name, photo.width, photo.height], ["Boris", 4, 3]);
    assert.deepEqual(await carl.list(photos), [photo]);
    assertNotStored(server, PLACE);

    const { bytes, headers } = await imageOf(photo, carl.headers);
    assert.deepEqual(bytes, png(4, 3));
    assert.equal(photo.size, bytes.length);
    assert.equal(headers["content-type"], "image/png");
    assert.equal(headers["x-content-type-options"], "nosniff");
    assert.match(headers["cache-control"], /^private, max-age/);
    const url = `/api/v1${photos}/${photo.id}`;
    assert.deepEqual(
      (await imageOf({ url }, { ...carl.headers, accept: "image/png" })).bytes,
      bytes,
    );
  });

  it("are seen by strangers only in a public club, and only under their own battle", async () => {
    const [open, closed] = [await fight({ visibility: "public" }), await fight()];
    const shown = await anna.create(open.photos, png(4, 3));
    const hidden = await anna.create(closed.photos, png(4, 3));
    assert.equal((await imageOf(shown)).status, 200);
    assert.equal((await imageOf(hidden)).status, 404);
    for (const id of [hidden.id, "nonsense"]) {
      assert.equal((await imageOf({ url: shown.url.replace(shown.id, id) })).status, 404);
      await olga.refused(404, "not_found", "DELETE", `${open.photos}/${id}`);
    }
  });

  it("are added by players and organisers, and removed by the adder or an organiser", async () => {
    const { path, photos } = await fight();
    await carl.refused(403, "not_your_battle", "POST", photos, png(1, 1));
    const hers = await anna.create(photos, png(1, 1));
    const his = await boris.create(photos, png(2, 2));
    const kept = await olga.create(photos, png(3, 3));
    await boris.refused(403, "not_your_photo", "DELETE", `${photos}/${hers.id}`);
    await anna.delete(`${photos}/${hers.id}`);
    await olga.delete(`${photos}/${his.id}`);
    assert.deepEqual(await anna.list(photos), [kept]);
    await olga.act(`${path}/void`);
    await anna.refused(409, "battle_void", "POST", photos, png(1, 1));
  });

  it("must be whole images of a modest size", async () => {
    const { photos } = await fight();
    await anna.refused(415, "not_an_image", "POST", photos, "<svg/>");
    await anna.refused(415, "not_an_image", "POST", photos);
    await anna.refused(422, "damaged_image", "POST", photos, png(4, 3).subarray(0, -1));
    await anna.refused(422, "image_too_large", "POST", photos, png(4097, 1));
    const boastful = anna.with({ "content-length": (2 << 20) + 1 });
    await boastful.refused(413, "too_large", "POST", photos, "");
    assert.deepEqual(await anna.list(photos), []);
  });

  it("are stored once, however often they are sent", async () => {
    const { photos } = await fight();
    const replies = await race(server, 3, () => anna.create(photos, png(4, 3)));
    assert.deepEqual(pluck(await anna.list(photos), "id"), [...new Set(pluck(replies, "id"))]);
    assert.equal((await anna.list(photos)).length, 1);
  });

  it("stop at twelve, even when they come together", async () => {
    const { photos } = await fight();
    for (let width = 1; width <= 11; width++) await anna.create(photos, png(width, 1));
    const replies = await race(server, 3, (index) => boris.send("POST", photos, png(1, index + 2)));
    assert.deepEqual(statusesOf(replies), [201, 409, 409]);
    await anna.refused(409, "too_many_photos", "POST", photos, png(9, 9));
    await anna.create(photos, png(1, 1));
    assert.equal((await anna.list(photos)).length, 12);
  });
});
