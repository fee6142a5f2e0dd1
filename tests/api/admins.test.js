import assert from "node:assert/strict";
import { beforeEach, describe, it } from "node:test";
import { Client, logIn, PASSWORD, signUp, visit } from "../support/client.js";
import { race, statusesOf, useAccounts } from "../support/fixtures.js";
import { sql } from "../support/postgres.js";
import { useServer } from "../support/server.js";

describe("the site's admins", () => {
  const server = useServer("--demo");
  const [ann, bob] = useAccounts(server, "ann", "bob");
  const change = ({ user }, admin, password = PASSWORD) => [
    "PUT",
    `/users/${user.id}/admin`,
    { admin, password },
  ];
  const admins = () =>
    sql(server.database, "SELECT username FROM accounts WHERE admin ORDER BY 1").split("\n");
  beforeEach(() => sql(server.database, "UPDATE accounts SET admin = (username = 'ann')"));

  it("can hand the site over, which holds at once for logins and tokens", async () => {
    const phone = await logIn(server, "ann");
    assert.equal((await ann.send(...change(bob, true))).body.admin, true);
    await bob.get("/site/status");
    assert.equal((await ann.send(...change(ann, false))).body.admin, false);
    for (const former of [ann, phone])
      await former.refused(403, "admin_only", "GET", "/site/status");
    assert.deepEqual(admins(), ["bob"]);
  });

  it("must give their own password", async () => {
    await ann.refused(403, "wrong_password", ...change(bob, true, "a wrong guess"));
    assert.deepEqual(admins(), ["ann"]);
  });

  it("do not include a visitor", async () => {
    await ann.refused(404, "not_found", ...change(await visit(server), true));
  });

  it("are never left with none", async () => {
    await ann.refused(409, "last_admin", ...change(ann, false));
    assert.deepEqual(admins(), ["ann"]);
  });

  it("keep one when two step down together", async () => {
    await ann.send(...change(bob, true));
    const replies = await race(server, 2, (index) => {
      const admin = [ann, bob][index];
      return admin.send(...change(admin, false));
    });
    assert.deepEqual(statusesOf(replies), [200, 409]);
    assert.match(admins().join(), /^(ann|bob)$/);
  });

  it("keep one when one steps down while deleting the other", async () => {
    const cat = await signUp(server, "cat");
    await ann.send(...change(cat, true));
    const deletion = ["POST", "/account/delete", { password: PASSWORD, user: cat.user.id }];
    await race(server, 2, (index) => ann.send(...(index ? deletion : change(ann, false))));
    assert.match(admins().join(), /^(ann|cat)$/);
  });

  it("cannot remove each other at once", async () => {
    await ann.send(...change(bob, true));
    const replies = await race(server, 2, (index) =>
      index ? ann.send(...change(bob, false)) : bob.send(...change(ann, false)),
    );
    assert.deepEqual(statusesOf(replies), [200, 403]);
    assert.match(admins().join(), /^(ann|bob)$/);
  });

  for (const [how, goes] of Object.entries({
    removed: (admin) => change(admin, false),
    deleted: ({ user }) => ["POST", "/account/delete", { password: PASSWORD, user: user.id }],
  }))
    it(`cannot get back in with a reset link after being ${how}`, async () => {
      const [member, leaver] = [await signUp(server, `never ${how}`), await signUp(server, how)];
      await ann.send(...change(leaver, true));
      const { code } = await leaver.act(`/users/${ann.user.id}/reset-link`);
      await ann.send(...goes(member));
      assert.equal(sql(server.database, "SELECT count(*) FROM reset_links"), "1");
      await ann.send(...goes(leaver));
      const reset = { code, password: "a way back in" };
      await new Client(server).refused(422, "link_spent", "POST", "/password/reset", reset);
    });
});
