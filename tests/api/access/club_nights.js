import {
  ACCOUNT_READ,
  MEMBER_PLAY,
  MEMBER_READ,
  OK,
  ORGANISER_READ,
  ORGANISER_WRITE,
  PLAYER_WRITE,
  PUBLIC,
  SPECTATOR_READ,
} from "../../support/access.js";

const LINK_READ = [401, 404, 404, 403, OK, 404];
const LINK_WRITE = [401, 404, 404, 403, 403, 404];

export async function fixturesFor({ ann, club }) {
  const { ann: first, bob: second } = club.players;
  for (const player of [first, second]) await ann.put(`${club.path}/tonight/players/${player}`);
  const post = { post: (await ann.create(`${club.path}/posts`, { text: "Doors at seven." })).id };
  const { id: link, code } = await ann.create(`${club.path}/calendar-links`);
  return {
    listMyTasks: [ACCOUNT_READ],
    listClubTasks: [ORGANISER_READ],
    getClubLog: [MEMBER_READ],

    getNight: [MEMBER_READ],
    arriveTonight: [PLAYER_WRITE, undefined, { player: second }],
    seatPlayers: [ORGANISER_WRITE, { first, second }, { table: 1 }],
    fixTables: [ORGANISER_WRITE],
    freeTables: [ORGANISER_WRITE],
    leaveTonight: [PLAYER_WRITE, undefined, { player: second }],

    listNews: [SPECTATOR_READ],
    createPost: [ORGANISER_WRITE, { text: "Bring dice." }],
    getPost: [SPECTATOR_READ, undefined, post],
    updatePost: [ORGANISER_WRITE, { text: "Doors at eight." }, post],
    deletePost: [ORGANISER_WRITE, undefined, post],

    getCampaignCalendar: [SPECTATOR_READ],
    getPlayerCalendar: [SPECTATOR_READ],
    createCalendarLink: [MEMBER_PLAY, {}],
    listCalendarLinks: [MEMBER_READ],
    followCalendarLink: [PUBLIC, undefined, { code }],
    getCalendarLink: [LINK_READ, undefined, { link }],
    revokeCalendarLink: [LINK_WRITE, undefined, { link }],
  };
}
