import { ACCOUNT_READ, ADMIN_READ, ADMIN_WRITE } from "../../support/access.js";
import { PASSWORD } from "../../support/client.js";

export const fixturesFor = ({ bob }) => ({
  setAdmin: [ADMIN_WRITE, { admin: false, password: PASSWORD }, { user: bob.user.id }],
  getStatus: [ADMIN_READ],
  getOwnStorage: [ACCOUNT_READ],
  getStorage: [ADMIN_READ],
  setStorageLimit: [ADMIN_WRITE, { own_limit_mb: 1000 }],
});
