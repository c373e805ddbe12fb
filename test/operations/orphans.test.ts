import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { CLI } from "../support/cli.ts";
import { query } from "../support/postgres.ts";

const TEST_RUN = `
  import { spawn } from "node:child_process";
  import { once } from "node:events";
  import { endWithThisProcess } from "./test/support/orphans.ts";
  import { startPostgres } from "./test/support/postgres.ts";

  const database = (await startPostgres()).url + "/postgres";
  const server = endWithThisProcess(spawn(process.execPath, [process.argv[1], "serve", "--port", "0", "--db", database]));
  const [site] = String(await once(server.stdout, "data")).match(/http\\S+/);
  console.log(JSON.stringify({ database, site }));
`;

test("a test run that is killed leaves no server behind", async () => {
  const run = spawn(process.execPath, ["--import", "tsx", "--input-type=module", "-e", TEST_RUN, CLI]);
  onTestFinished(() => run.kill("SIGKILL"));
  const { database, site } = JSON.parse(String(await once(run.stdout, "data")));
  const answers = async () =>
    (await Promise.allSettled([query(database, "select 1"), fetch(site)])).map(({ status }) => status);
  expect(await answers()).toEqual(["fulfilled", "fulfilled"]);
  run.kill("SIGKILL");
  await expect.poll(answers).toEqual(["rejected", "rejected"]);
});
