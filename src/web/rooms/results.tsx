import { Hono } from "hono";
import type { JSX } from "preact";
import type { Catalogue } from "../../languages/catalogue.ts";
import { listTitle } from "../../languages/wording.ts";
import { ROOM_DAYS } from "../../service/expiry.ts";
import { type RoomResults, resultsOf, type WordResult } from "../../service/room-results.ts";
import { removeRoom } from "../../service/rooms.ts";
import { DeleteForm } from "../../ui/forms/fields.tsx";
import { roomPath, TEACHERS_PATH } from "../../ui/links.ts";
import { DataTable } from "../controls.tsx";
import { requireConfirmation } from "../input.ts";
import { plainPage } from "../page.tsx";
import { API_ROOT, type Env, sayOf } from "../request.ts";
import { visitor } from "../visitor.ts";

function cellText({ results }: Catalogue, { result, points, typed }: WordResult): string {
  if (result === "solved") return typed.length > 0 ? `✓ ${points} (${typed.join(", ")})` : `✓ ${points}`;
  if (result === "unreached") return "–";
  return typed.length > 0 ? results.withTyped(results.outcomes[result], typed.join(", ")) : results.outcomes[result];
}

function ByWord({ say, words }: { say: Catalogue; words: RoomResults["words"] }): JSX.Element {
  const { headings } = say.results;
  return (
    <section class="card">
      <h2>{say.results.byWord}</h2>
      <DataTable
        label={say.results.words}
        headings={[
          headings.word,
          headings.missed,
          headings.unfinished,
          headings.solved,
          headings.hints,
          headings.typed,
        ]}
        rows={words.map(({ word, missed, unfinished, solved, hints, typed }) => [
          word,
          missed,
          unfinished,
          solved,
          hints,
          typed.join(", "),
        ])}
      />
    </section>
  );
}

function ByPupil({ say, pupils }: { say: Catalogue; pupils: RoomResults["pupils"] }): JSX.Element {
  const { headings } = say.results;
  return (
    <section class="card">
      <h2>{say.results.pupils}</h2>
      <p class="soft">{say.results.legend}</p>
      <DataTable
        label={say.results.pupils}
        headings={[
          headings.pupil,
          headings.solved,
          headings.points,
          ...(pupils[0]?.words ?? []).map(({ word }) => word),
        ]}
        rows={pupils.map(({ name, solved, score, words }) => [
          name || say.scoreboard.nameless,
          solved,
          score,
          ...words.map((result) => cellText(say, result)),
        ])}
      />
    </section>
  );
}

export const resultPages = new Hono<Env>()
  .get("/rooms/:code/results", async (c) => {
    const say = sayOf(c);
    const { room, pupils, removed, words } = await resultsOf(c.env.service, await visitor(c), c.req.param("code"));
    const content = (
      <>
        <p class="links">
          <a href={roomPath(room.code)}>{say.results.back}</a>
          <a href={`${API_ROOT}${roomPath(room.code)}/results.csv`}>{say.results.csv}</a>
        </p>
        <ByWord say={say} words={words} />
        <ByPupil say={say} pupils={pupils} />
        {removed.length > 0 && (
          <form class="card stack" method="post" action={roomPath(room.code)}>
            <h2>{say.results.removed}</h2>
            <div class="buttons">
              {removed.map(({ seat, name }) => (
                <button type="submit" class="button small" name="restore" value={seat}>
                  {say.results.letBack(name || say.scoreboard.nameless)}
                </button>
              ))}
            </div>
          </form>
        )}
        <DeleteForm action={`${roomPath(room.code)}/delete`} sure={say.results.sure} submit={say.results.delete}>
          <p>{say.results.kept(ROOM_DAYS)}</p>
        </DeleteForm>
      </>
    );
    return plainPage(c, say.results.title(listTitle(say, room.list)), content, { wide: true });
  })
  .post("/rooms/:code/delete", async (c) => {
    await requireConfirmation(c);
    await removeRoom(c.env.service, await visitor(c), c.req.param("code"));
    return c.redirect(TEACHERS_PATH, 303);
  });
