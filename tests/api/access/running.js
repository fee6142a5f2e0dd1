import { ACCOUNT_READ, ADMIN_READ, ADMIN_WRITE } from "../../support/access.js";

export const fixturesFor = () => ({
  getStatus: [ADMIN_READ],
  getOwnStorage: [ACCOUNT_READ],
  getStorage: [ADMIN_READ],
  setStorageLimit: [ADMIN_WRITE, { own_limit_mb: 1000 }],
});
