import Database from "better-sqlite3";
import { hashSecret } from "../src/service/ids.ts";
import { openStore } from "../src/store/open.ts";

const GAMES_EACH = 50;

export const tokenOfSeeded = (player: number): string => `seeded-${player}`;

/** A database of finished games, fifty to a player and eight moves to a game, with players' games interleaved as in life. */
export async function seed(path: string, games: number): Promise<void> {
  await (await openStore(path)).close();
  const database = new Database(path);
  database.function("hash", (player) => hashSecret(tokenOfSeeded(Number(player))));
  const players = games / GAMES_EACH;
  const upTo = (count: number): string =>
    `with recursive n(i) as (select 0 union all select i + 1 from n where i + 1 < ${count})`;
  database.exec(`
    pragma synchronous = off; pragma cache_size = -500000; pragma journal_mode = off; begin;
    ${upTo(players)} insert into players (id, created_at) select printf('%022d', i), ${Date.now()} from n;
    ${upTo(players)} insert into tokens select hash(i), printf('%022d', i) from n;
    ${upTo(games)} insert into games (id, player_id, game, puzzle, settings, run, lap, word, tally, on_time, status, score, created_at)
      select printf('%022d', i), printf('%022d', i % ${players}), 'hangman', '{"lives":6,"revealed":[],"word":"planet","language":"en"}',
        '{"level":"easy"}', 'hangman easy easy ', i / ${players}, 'planet', '{"solved":0,"failed":0,"total":1738}', 0, 'won', 2, ${Date.now()} from n;
    ${upTo(8)} insert into moves select id, i, printf('{"type":"guess","text":"%s"}', substr('zqplanet', i + 1, 1)) from games cross join n;
    commit;`);
  database.close();
}
