import { Hono } from "hono";
import type { JSX } from "preact";
import type { Entry } from "../../engine/game.ts";
import { CHOICES } from "../../games/choices.ts";
import { GAME_NAMES, type GameName, type Settings } from "../../games/rules.ts";
import type { Suits } from "../../jobs/lists.ts";
import type { Catalogue } from "../../languages/catalogue.ts";
import { gameTitle, languageName, listTitle } from "../../languages/wording.ts";
import { classesOf } from "../../service/classes.ts";
import { homeworkFor } from "../../service/homework.ts";
import {
  type ListSummary,
  listToManage,
  listToPlay,
  listWithClues,
  readableList,
  removeList,
  renewListKey,
} from "../../service/lists.ts";
import { sentences } from "../../ui/board.ts";
import { DeleteForm, Submit } from "../../ui/forms/fields.tsx";
import { LinkToSend, QrCode } from "../../ui/forms/link-to-send.tsx";
import { classPath, editPath, HOMEWORK_PATH, listPath, runPath, WHITEBOARD_PATH } from "../../ui/links.ts";
import { ListGames, Words } from "../../ui/pages/list.tsx";
import { teacherOf } from "../classes/teacher.ts";
import { Hidden } from "../controls.tsx";
import { readFields, requireConfirmation, Ways } from "../input.ts";
import { plainPage } from "../page.tsx";
import { jobOwner } from "../rate-limits.ts";
import { absoluteUrl, type Ctx, type Env, sayOf } from "../request.ts";
import { RoomForm, Unsuited } from "../rooms/open.tsx";
import { listEditorOf, visitor } from "../visitor.ts";
import { PrintForm } from "./files.tsx";

const WORDS_SHOWN = 200;

interface WayLinksProps {
  say: Catalogue;
  game: GameName;
  url(way: Settings): string;
}

/** Links that open a game in the way that the teacher wants, such as a drill from the clue. */
function WayLinksToSend({ say, game, url }: WayLinksProps): JSX.Element | undefined {
  const ways = CHOICES[game].ways?.(say);
  return (
    ways && (
      <details class="stack">
        <summary>{say.lists.linksTo(gameTitle(say, game))}</summary>
        {ways.choices.map(([value, label]) => (
          <LinkToSend say={say} label={label} url={url({ [ways.name]: value || undefined })} />
        ))}
      </details>
    )
  );
}

async function ownerPage(
  c: Ctx,
  { id, title, size, language, suits, picture }: ListSummary & { suits: Suits },
  entries: Entry[],
  key?: string,
): Promise<Response> {
  const say = sayOf(c);
  const classes = await classesOf(c.env.service, await teacherOf(c));
  const playUrl = absoluteUrl(c, listPath(id));
  const content = (
    <>
      <p class="links">
        <span>{say.lists.summary(size, languageName(say, language))}</span>
        <a href={listPath(id)}>{say.cards.play}</a>
        <a href={`${WHITEBOARD_PATH}?list=${id}`}>{say.whiteboardSetup.open}</a>
        <a href={editPath(id, key, "/edit")}>{say.lists.edit}</a>
        {classes.map((each) => (
          <a href={classPath(each.id, `/assignments?list=${id}#set`)}>{say.assignments.setFor(each.name)}</a>
        ))}
      </p>
      <div class="cards">
        <section class="card">
          <h2>{say.lists.forPlayers}</h2>
          <LinkToSend say={say} label={say.lists.playLink} url={playUrl} help={say.lists.playLinkHelp} primary />
          <QrCode say={say} url={playUrl} />
          {GAME_NAMES.map((game) => (
            <WayLinksToSend say={say} game={game} url={(way) => absoluteUrl(c, runPath(game, { list: id, ...way }))} />
          ))}
        </section>
        <RoomForm
          say={say}
          classes={classes}
          hasPicture={picture !== undefined}
          notes={<Unsuited say={say} suits={suits} />}
        >
          <Hidden fields={{ list: id, key }} />
        </RoomForm>
        <PrintForm say={say} id={id} editKey={key} />
      </div>
      <section class="card">
        <h2>{say.editor.table}</h2>
        {size > entries.length && <p class="soft">{say.editor.firstShown(entries.length)}</p>}
        <Words entries={entries} language={language} />
      </section>
      <div class="cards">
        <section class="card">
          <h2>{say.forms.download}</h2>
          <a href={editPath(id, key, "/games.html")}>{say.lists.offlineFile}</a>
          <p class="soft">{sentences(say.lists.offlineHelp, say.offline.wordsInside)}</p>
          <a href={editPath(id, key, "/words.csv")}>{say.lists.csv}</a>
        </section>
        <section class="card">
          <h2>{say.lists.forYou}</h2>
          {key && (
            <LinkToSend
              say={say}
              label={say.lists.editLink}
              url={absoluteUrl(c, editPath(id, key))}
              help={say.lists.editLinkHelp}
            />
          )}
          <form method="post" action={editPath(id, key, "/key")}>
            <Submit plain>{say.lists.newEditLink}</Submit>
          </form>
        </section>
        <DeleteForm action={editPath(id, key, "/delete")} sure={say.lists.sure} submit={say.lists.delete}>
          <h2>{say.forms.delete}</h2>
        </DeleteForm>
      </div>
    </>
  );
  return plainPage(c, title, content, { wide: true });
}

export const listPages = new Hono<Env>()
  .get("/l/:id", async (c) => {
    const say = sayOf(c);
    const { service } = c.env;
    // The sheet that goes home has this link on it, and a pupil who follows it means to do their homework.
    const { homework } = await homeworkFor(service, await visitor(c));
    if (homework.some(({ list, finished }) => list.id === c.req.param("id") && !finished))
      return c.redirect(HOMEWORK_PATH, 303);
    const { games, ...list } = await listToPlay(
      service,
      listWithClues(service, c.req.param("id"), c.req.query("clues")),
    );
    const chosen = games.find((game) => game === c.req.query("game"));
    if (chosen) {
      const way = CHOICES[chosen].ways ? readFields(Ways, c.req.query()) : {};
      return c.redirect(runPath(chosen, { list: list.id, ...way }), 303);
    }
    return plainPage(c, listTitle(say, list), <ListGames say={say} list={list} games={games} />, {
      wide: true,
      description: say.lists.pickGame(list.size),
    });
  })
  .get("/lists/:id", async (c) => {
    const editor = await listEditorOf(c);
    const { service } = c.env;
    const list = await listToManage(service, editor, c.req.param("id"));
    const { entries } = await readableList(service, editor, list.id);
    // A long list would keep the server while it is parsed, and a short one is not worth a worker.
    const first =
      list.size > WORDS_SHOWN
        ? await service.jobs.run(jobOwner(c, editor), "firstEntries", entries, WORDS_SHOWN)
        : JSON.parse(entries);
    return ownerPage(c, list, first, list.hasKey ? editor.key : undefined);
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
