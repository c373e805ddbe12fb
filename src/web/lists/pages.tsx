import { z } from "@hono/zod-openapi";
import { Hono } from "hono";
import type { JSX } from "preact";
import type { WordList } from "../../engine/lists.ts";
import { GAME_NAMES, gamesFor } from "../../games/rules.ts";
import { WORDS_INSIDE } from "../../messages/help.ts";
import { languageName } from "../../messages/languages.ts";
import { plural } from "../../messages/play.ts";
import { MAX_VERSIONS, PAPERS, PRINT_GAMES } from "../../print/choices.ts";
import { offlineFile } from "../../print/offline.tsx";
import { checkEditor, readableList, removeList, renewListKey, requireList } from "../../service/lists.ts";
import { GameCard } from "../../ui/game-card.tsx";
import { editPath, listPath, runPath } from "../../ui/links.ts";
import { Check, Chips, Field, GameChips, LinkToSend, QrCode, Submit } from "../controls.tsx";
import { readFields, requireConfirmation } from "../input.ts";
import { plainPage } from "../page.tsx";
import { spend } from "../rate-limits.ts";
import { download, downloadCsv } from "../replies.ts";
import type { Ctx, Env } from "../request.ts";
import { absoluteUrl, sayOf } from "../request.ts";
import { RoomForm } from "../rooms/host.tsx";
import { listEditorOf } from "../visitor.ts";

function PrintForm({ id, editKey }: { id: string; editKey?: string }): JSX.Element {
  return (
    <form class="card stack" action={editPath(id, undefined, "/worksheet.pdf")}>
      <h2>Print a worksheet</h2>
      {editKey && <input type="hidden" name="key" value={editKey} />}
      <GameChips games={PRINT_GAMES} chosen={PRINT_GAMES[0]} />
      <Chips
        label="Paper"
        name="paper"
        chosen="a4"
        choices={[
          ["a4", "A4"],
          ["letter", "Letter"],
        ]}
      />
      <Field label="Different versions" help="The answer key comes on its own page.">
        <input type="number" name="versions" value={1} min={1} max={MAX_VERSIONS} />
      </Field>
      <Submit plain>Download the PDF</Submit>
    </form>
  );
}

function ownerPage(c: Ctx, { id, title, entries, language }: WordList, key?: string): Response {
  const playUrl = absoluteUrl(c, listPath(id));
  const content = (
    <>
      <p class="links">
        <span>
          {plural(entries.length, "word")}, in {languageName(language)}.
        </span>
        <a href={listPath(id)}>Play</a>
        <a href={editPath(id, key, "/edit")}>Edit the list</a>
      </p>
      <div class="cards">
        <section class="card">
          <h2>For your players</h2>
          <LinkToSend label="Play link" url={playUrl} help="It does not show the list." />
          <QrCode url={playUrl} />
        </section>
        <RoomForm>
          <input type="hidden" name="list" value={id} />
          {key && <input type="hidden" name="key" value={key} />}
        </RoomForm>
        <PrintForm id={id} editKey={key} />
      </div>
      <div class="cards">
        <section class="card">
          <h2>Download</h2>
          <a href={editPath(id, key, "/games.html")}>All three games in one offline file</a>
          <p class="soft">It plays from a disk or any web space, with no network. {WORDS_INSIDE}</p>
          <a href={editPath(id, key, "/words.csv")}>The list, as CSV</a>
        </section>
        <section class="card">
          <h2>For you alone</h2>
          {key && (
            <LinkToSend
              label="Private edit link"
              url={absoluteUrl(c, editPath(id, key))}
              help="It works on any device. Keep it now: it cannot be shown again, only replaced."
            />
          )}
          <form method="post" action={editPath(id, key, "/key")}>
            <Submit plain>Make a new edit link</Submit>
          </form>
        </section>
        <form class="card stack" method="post" action={editPath(id, key, "/delete")}>
          <h2>Delete</h2>
          <Check name="sure" required>
            Delete this list. Games under way can still be finished.
          </Check>
          <Submit plain>Delete the list</Submit>
        </form>
      </div>
    </>
  );
  return plainPage(c, title, content, { wide: true });
}

export const listPages = new Hono<Env>()
  .get("/l/:id", async (c) => {
    const { id, title, entries, language } = await requireList(c.env.service, c.req.param("id"));
    const games = GAME_NAMES.filter((game) => entries.some(({ word }) => gamesFor(word, language).includes(game)));
    const content = (
      <>
        <p class="soft">{plural(entries.length, "word")}. Pick a game.</p>
        <div class="cards">
          {games.map((game) => (
            <GameCard game={game} href={runPath(game, { list: id })} />
          ))}
        </div>
      </>
    );
    return plainPage(c, title, content, { wide: true });
  })
  .get("/lists/:id", async (c) => {
    const id = c.req.param("id");
    const editor = await listEditorOf(c);
    const hasKey = await checkEditor(c.env.service, editor, id);
    return ownerPage(c, await requireList(c.env.service, id), hasKey ? editor.key : undefined);
  })
  .post("/lists/:id/key", async (c) => {
    const id = c.req.param("id");
    return c.redirect(editPath(id, await renewListKey(c.env.service, await listEditorOf(c), id)), 303);
  })
  .post("/lists/:id/delete", async (c) => {
    await requireConfirmation(c);
    await removeList(c.env.service, await listEditorOf(c), c.req.param("id"));
    return c.redirect("/lists", 303);
  });

const WorksheetFields = z.object({
  game: z.enum(PRINT_GAMES),
  paper: z.enum(PAPERS).default("a4"),
  versions: z.int().min(1).max(MAX_VERSIONS).default(1),
});

async function listOf(c: Ctx): Promise<WordList> {
  spend(c, "heavyWork");
  return readableList(c.env.service, await listEditorOf(c), c.req.param("id") ?? "");
}

/** Each of these holds the words, so none can be had with the play link. */
export const listFiles = new Hono<Env>()
  .get("/lists/:id/words.csv", async (c) => {
    const { title, entries } = await listOf(c);
    return downloadCsv(c, title, [["Word", "Clue"], ...entries.map(({ word, clue = "" }) => [word, clue])]);
  })
  .get("/lists/:id/games.html", async (c) => {
    const list = await listOf(c);
    return download(
      c,
      list.title,
      "html",
      "text/html; charset=utf-8",
      await offlineFile(sayOf(c), list, c.env.service.random),
    );
  })
  .get("/lists/:id/worksheet.pdf", async (c) => {
    const list = await listOf(c);
    const options = readFields(WorksheetFields, c.req.query(), ["versions"]);
    // The PDF library is large, and many servers will never need it.
    const { worksheet } = await import("../../print/worksheet.ts");
    const { pdf } = await worksheet(sayOf(c), list, options, c.env.service.random);
    return download(c, `${list.title} ${options.game}`, "pdf", "application/pdf", pdf);
  });
