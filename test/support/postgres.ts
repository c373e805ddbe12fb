import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { chownSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { findPostgres } from "../../scripts/programs.js";
import { afterThisProcess } from "./orphans.ts";

/** PostgreSQL will not run as root. */
const NOBODY = 65534;

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** A real, throwaway PostgreSQL on loopback. */
export async function startPostgres() {
  const programs = findPostgres();
  if (!programs) throw new Error("PostgreSQL is not installed. “npm test” installs it, or says how.");
  const folder = mkdtempSync(join(tmpdir(), "wordnook-postgres-"));
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (user.uid) chownSync(folder, NOBODY, NOBODY);
  const run = (program, ...args) =>
    execFileSync(join(programs, program), ["-D", folder, ...args], { ...user, cwd: folder, stdio: "pipe" });
  const port = await freePort();
  const start = () =>
    run("pg_ctl", "start", "-w", "-l", join(folder, "log"), "-o", `-p ${port} -h 127.0.0.1 -k '' -c fsync=off`);
  const crash = () => run("pg_ctl", "stop", "-w", "-m", "immediate");
  // A cluster that is frozen would not hear the order to stop.
  const callOff = afterThisProcess(
    'kill -CONT "$(head -n 1 postmaster.pid)"; "$1" -D . stop -m immediate; rm -rf "$2"',
    [join(programs, "pg_ctl"), folder],
    { ...user, cwd: folder },
  );

  run("initdb", "-U", "wordnook", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync");
  start();
  const url = `postgres://wordnook@127.0.0.1:${port}`;
  return {
    url,
    /** Stops every process of this cluster in its tracks, and returns the way to let them go on. */
    async freeze() {
      const postmaster = Number.parseInt(readFileSync(join(folder, "postmaster.pid"), "utf8"), 10);
      const { rows } = await query(`${url}/postgres`, "select pid from pg_stat_activity where pid != pg_backend_pid()");
      let frozen = [postmaster, ...rows.map(({ pid }) => pid)];
      for (const pid of frozen) process.kill(pid, "SIGSTOP");
      return () => {
        for (const pid of frozen) process.kill(pid, "SIGCONT");
        frozen = [];
      };
    },
    start,
    crash,
    remove() {
      crash();
      callOff();
      rmSync(folder, { recursive: true });
    },
  };
}

export async function query(url, text) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(text).finally(() => client.end());
}

export async function newDatabaseIn(cluster, options = "") {
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  await query(`${cluster}/postgres`, `create database ${name} ${options}`);
  return `${cluster}/${name}`;
}

/** Vitest's global set-up: one cluster for all tests that do not stop it. */
export async function setup(project) {
  const cluster = await startPostgres();
  project.provide("postgres", cluster.url);
  // Its hundreds of databases are slow to delete, and go when this process has ended.
  return cluster.crash;
}
