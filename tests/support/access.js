// The answers that each kind of caller gets from each kind of route.

// Everything is Ann's, or her private club's. She is its organiser and the site's admin, and the
// read token is hers. The outsider runs another club. The member played in none of the battles.
export const OK = "allowed";
export const CALLERS = ["stranger", "outsider", "visitor", "clubToken", "readToken", "member"];

export const PUBLIC = [OK, OK, OK, OK, OK, OK];
export const PUBLIC_WRITE = [OK, OK, OK, 403, 403, OK];
export const ACCOUNT_READ = [401, OK, OK, 403, OK, OK];
export const ACCOUNT_WRITE = [401, OK, 403, 403, 403, OK];
export const ACCOUNT_PLAY = [401, OK, OK, 403, 403, OK];
export const OWNER_READ = [401, 404, 404, 403, OK, 404];
export const OWNER_WRITE = [401, 404, 403, 403, 403, 404];
export const OWNER_PLAY = [401, 404, 404, 403, 403, 404];
export const SPECTATOR_READ = [404, 404, 404, OK, OK, OK];
export const MEMBER_READ = [401, 404, 404, 403, OK, OK];
export const MEMBER_WRITE = [401, 404, 403, 403, 403, OK];
export const MEMBER_PLAY = [401, 404, 404, 403, 403, OK];
export const PLAYER_WRITE = [401, 404, 404, 403, 403, 403];
export const ORGANISER_READ = [401, 404, 404, 403, OK, 403];
export const ORGANISER_WRITE = [401, 404, 403, 403, 403, 403];
export const ADMIN_READ = [401, 403, 403, 403, OK, 403];
export const ADMIN_WRITE = [401, 403, 403, 403, 403, 403];
