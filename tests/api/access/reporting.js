import { MEMBER_READ, PLAYER_WRITE, SPECTATOR_READ } from "../../support/access.js";
import { fileReport, victory } from "../../support/fixtures.js";
import { png } from "../../support/photos.js";

export async function fixturesFor({ bob, club }) {
  const report = victory(club.players.bob, club.players.gus);
  const battle = await fileReport(bob, club, report);
  const photo = await bob.create(`${battle.path}/photos`, png(4, 3));
  const ids = { battle: battle.id, photo: photo.id };
  return {
    findMatches: [MEMBER_READ, report],
    addPhoto: [PLAYER_WRITE, png(3, 4), ids],
    listPhotos: [SPECTATOR_READ, undefined, ids],
    getPhoto: [SPECTATOR_READ, undefined, ids],
    removePhoto: [PLAYER_WRITE, undefined, ids],
  };
}
