import {
  ADMIN_WRITE,
  MEMBER_PLAY,
  MEMBER_READ,
  OK,
  ORGANISER_WRITE,
} from "../../support/access.js";
import { PASSWORD, signUp } from "../../support/client.js";

const CLAIMANT_READ = [401, 404, 404, 403, OK, 404];
const CLAIMANT_WRITE = [401, 404, 404, 403, 403, 404];

export async function fixturesFor({ server, ann, bob, club }) {
  const guest = async (name) => (await ann.create(`${club.path}/players`, { name })).id;
  const claim = async (by, name) => ({
    claim: (await by.create(`${club.path}/claims`, { guest: await guest(name) })).id,
  });
  const twin = { player: await guest("Twin") };
  const own = await claim(ann, "Annie");
  return {
    mergePlayer: [ORGANISER_WRITE, { into: await guest("Twain") }, twin],
    unmergePlayer: [ORGANISER_WRITE, {}, twin],
    forgetPlayer: [ORGANISER_WRITE, undefined, { player: await guest("Zebedee") }],
    deleteAccount: [
      ADMIN_WRITE,
      { password: PASSWORD, user: (await signUp(server, "leaver")).user.id },
    ],
    createClaim: [MEMBER_PLAY, { guest: await guest("Nan") }],
    listClaims: [MEMBER_READ],
    getClaim: [CLAIMANT_READ, undefined, own],
    withdrawClaim: [CLAIMANT_WRITE, undefined, own],
    grantClaim: [ORGANISER_WRITE, {}, await claim(bob, "Bobby")],
    refuseClaim: [ORGANISER_WRITE, {}, await claim(bob, "Rob")],
  };
}
