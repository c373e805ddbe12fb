import { Hono } from "hono";
import type { ComponentChildren, JSX } from "preact";
import { Problem } from "../../codes.ts";
import { addDays } from "../../engine/daily.ts";
import type { GameName } from "../../games/rules.ts";
import type { Catalogue } from "../../languages/catalogue.ts";
import { gameTitle, listTitle } from "../../languages/wording.ts";
import { startGame } from "../../service/games.ts";
import { type Homework, homeworkFor, homeworkHeading } from "../../service/homework.ts";
import { classRoomsFor } from "../../service/rooms.ts";
import { Picture } from "../../ui/game-card.tsx";
import { HOMEWORK_PATH, homeworkPath, joinPath } from "../../ui/links.ts";
import { assignmentTitle } from "../classes/frame.tsx";
import { plainPage } from "../page.tsx";
import { gamePage } from "../play/game.tsx";
import { type Ctx, type Env, sayOf } from "../request.ts";
import { visitor } from "../visitor.ts";
import { signInPage } from "./sign-in.tsx";

/** Older homework that was not finished is folded away. */
const LATE_DAYS = 7;

interface TaskProps {
  game: GameName;
  title: string;
  href: string;
  button: string;
  children: ComponentChildren;
}

function Task({ game, title, href, button, children }: TaskProps): JSX.Element {
  return (
    <a class="card task" href={href}>
      <Picture name={game} />
      <div>
        <h2 dir="auto">{title}</h2>
        <p class="soft">{children}</p>
      </div>
      <span class="button primary">{button}</span>
    </a>
  );
}

function Due({ say, today, homework }: { say: Catalogue; today: string; homework: Homework }): JSX.Element {
  const { id, game, due, asked, size } = homework;
  const { homework: text, cards } = say;
  const when = due === today ? text.dueToday : (due > today ? text.due : text.wasDue)(say.format.day(due));
  return (
    <Task
      game={game}
      title={assignmentTitle(say, homework)}
      href={homeworkPath(id)}
      button={asked > 0 ? cards.continue : cards.play}
    >
      {`${gameTitle(say, game)} · ${asked > 0 ? text.progress(asked, size) : say.editor.size(size)}`}
      <br />
      {when}
    </Task>
  );
}

async function homeworkPage(c: Ctx): Promise<Response> {
  const [{ service }, say, pupil] = [c.env, sayOf(c), await visitor(c)];
  const { today, homework } = await homeworkFor(service, pupil);
  if (!today) return signInPage(c);
  const rooms = await classRoomsFor(service, pupil);
  const waiting = homework.filter(({ finished }) => !finished);
  const lately = addDays(today, -LATE_DAYS);
  const [current, late, older] = [
    waiting.filter(({ due }) => due >= today),
    waiting.filter(({ due }) => due < today && due >= lately),
    waiting.filter(({ due }) => due < lately).reverse(),
  ];
  const cardsOf = (some: Homework[]): JSX.Element[] =>
    some.map((each) => <Due say={say} today={today} homework={each} />);
  const hasDone = homework.some(({ finished, due }) => finished && due >= today);
  const content = (
    <>
      {rooms.map(({ code, game, list }) => (
        <Task game={game} title={listTitle(say, list)} href={joinPath(code)} button={say.rooms.joinIt}>
          {say.homework.roomIsOpen(gameTitle(say, game))}
        </Task>
      ))}
      {cardsOf([...current, ...late])}
      {rooms.length + current.length + late.length === 0 && (
        <section class="card finale">
          <Picture name="cheer" />
          <h2>{hasDone ? say.homework.allDone : say.homework.nothingDue}</h2>
          <a class="button" href="/?games">
            {say.rooms.playMore}
          </a>
        </section>
      )}
      {older.length > 0 && (
        <details class="stack">
          <summary>{say.homework.older(older.length)}</summary>
          {cardsOf(older)}
        </details>
      )}
    </>
  );
  return plainPage(c, say.homework.hello(c.get("pupil")?.name ?? ""), content, { quiet: true });
}

export const homeworkPages = new Hono<Env>().get(HOMEWORK_PATH, homeworkPage).get(`${HOMEWORK_PATH}/:id`, async (c) => {
  const [{ service }, pupil, assignment] = [c.env, await visitor(c), c.req.param("id")];
  try {
    const { game } = await homeworkHeading(service, pupil, assignment);
    return await gamePage(c, (await startGame(service, pupil, { game, assignment })).view);
  } catch (error) {
    // After Back, or on a device that has been handed on, the pupil's own page says what is left.
    if (error instanceof Problem && ["assignment-done", "not-found"].includes(error.code))
      return c.redirect(HOMEWORK_PATH, 303);
    throw error;
  }
});
