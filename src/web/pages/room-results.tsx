import { Hono } from "hono";
import { ROOM_DAYS } from "../../service/expiry.ts";
import { resultsOf, type WordResult } from "../../service/room-results.ts";
import { hostedRoom, removeRoom } from "../../service/rooms.ts";
import { roomPath } from "../../ui/links.ts";
import { API_ROOT, type Env } from "../context.ts";
import { visitor } from "../identity.ts";
import { Check, Submit } from "./controls.tsx";
import { plainPage } from "./layout.tsx";
import { requireConfirmation } from "./posts.ts";
import { DataTable } from "./table.tsx";

function cellText({ result, points }: WordResult): string {
  return result === "solved" ? `✓ ${points}` : result === "missed" ? "missed" : "–";
}

export const roomResults = new Hono<Env>()
  .get("/rooms/:code/results", async (c) => {
    const room = await hostedRoom(c.env.service, await visitor(c), c.req.param("code"));
    const { pupils, words } = await resultsOf(c.env.service, room);
    const content = (
      <>
        <p class="links">
          <a href={roomPath(room.code)}>Back to the board</a>
          <a href={`${API_ROOT}${roomPath(room.code)}/results.csv`}>Download as CSV</a>
        </p>
        <section class="card">
          <h2>Words, the most missed first</h2>
          <DataTable
            label="Words"
            headings={["Word", "Missed", "Solved", "Hints"]}
            rows={words.map(({ word, missed, solved, hints }) => [word, missed, solved, hints])}
          />
        </section>
        <section class="card">
          <h2>Pupils</h2>
          <p class="soft">✓ is solved, with its points. – is not finished.</p>
          <DataTable
            label="Pupils"
            headings={["Pupil", "Solved", "Points", ...(pupils[0]?.words ?? []).map(({ word }) => word)]}
            rows={pupils.map(({ name, solved, score, words: results }) => [
              name,
              solved,
              score,
              ...results.map(cellText),
            ])}
          />
        </section>
        <form class="card stack" method="post" action={`${roomPath(room.code)}/delete`}>
          <p>The room, its nicknames and its games are deleted {ROOM_DAYS} days after it was opened.</p>
          <Check name="sure" required>
            Delete them now
          </Check>
          <Submit plain>Delete the room</Submit>
        </form>
      </>
    );
    return plainPage(c, `Results: ${room.title}`, content, { wide: true });
  })
  .post("/rooms/:code/delete", async (c) => {
    await requireConfirmation(c);
    await removeRoom(c.env.service, await visitor(c), c.req.param("code"));
    return c.redirect("/rooms", 303);
  });
