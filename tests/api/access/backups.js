import { ADMIN_READ, ADMIN_WRITE } from "../../support/access.js";

export const fixturesFor = () => ({
  listBackups: [ADMIN_READ],
  makeBackup: [ADMIN_WRITE, undefined, {}, "outside_database"],
  downloadBackup: [ADMIN_WRITE, { name: "any" }, {}, "outside_database"],
});
