import { Hono } from "hono";
import type { JSX } from "preact";
import type { Catalogue } from "../languages/catalogue.ts";
import { gameTitle, listTitle } from "../languages/wording.ts";
import { classesOf } from "../service/classes.ts";
import { ownLists } from "../service/lists.ts";
import { hostedRooms } from "../service/rooms.ts";
import type { Link } from "../ui/ending.tsx";
import { classPath, roomPath, TEACHERS_PATH, WHITEBOARD_PATH } from "../ui/links.ts";
import { Feature } from "../ui/pages/feature.tsx";
import { teacherOf } from "./classes/teacher.ts";
import { type Made, MadeList, madeLists } from "./controls.tsx";
import { plainPage } from "./page.tsx";
import { type Env, sayOf } from "./request.ts";
import { dateFor, refusePupils } from "./visitor.ts";

/** A term has dozens of lists, so the rest are folded away. */
const IN_SIGHT = 6;

interface ToolProps {
  say: Catalogue;
  picture: string;
  title: string;
  pitch: string;
  start: Link;
  made?: Made[];
}

function Tool({ say, picture, title, pitch, start, made = [] }: ToolProps): JSX.Element {
  return (
    <Feature picture={picture} title={title}>
      <div class="stack">
        {made.length > 0 ? <MadeList all={made.slice(0, IN_SIGHT)} /> : <p>{pitch}</p>}
        {made.length > IN_SIGHT && (
          <details class="stack">
            <summary>{say.ending.andMore(made.length - IN_SIGHT)}</summary>
            <MadeList all={made.slice(IN_SIGHT)} />
          </details>
        )}
      </div>
      <p>
        <a class={made.length > 0 ? "button" : "button primary"} href={start.href}>
          {start.label}
        </a>
      </p>
    </Feature>
  );
}

export const teachersPage = new Hono<Env>().get(TEACHERS_PATH, async (c) => {
  await refusePupils(c);
  const [{ service }, say, teacher] = [c.env, sayOf(c), await teacherOf(c)];
  const lists = madeLists(say, await ownLists(service, teacher));
  const classes = (await classesOf(service, teacher)).map(({ id, name }) => ({ label: name, href: classPath(id) }));
  const rooms = (await hostedRooms(service, teacher)).map(({ code, list, game, state, openedAt, players }) => ({
    label: code,
    href: roomPath(code),
    about: [
      listTitle(say, list),
      gameTitle(say, game),
      say.format.shortDate(dateFor(c, openedAt)),
      say.rooms.size(players),
      say.rooms.states[state],
    ].join(" · "),
  }));
  const content = (
    <div class="tools-for-teachers">
      <Tool
        say={say}
        picture="own-words"
        title={say.editor.title}
        pitch={say.home.ownWords}
        start={{ label: say.home.makeList, href: "/lists" }}
        made={lists}
      />
      <Tool
        say={say}
        picture="school"
        title={say.classes.title}
        pitch={say.classes.pitch}
        start={{ label: say.classes.make, href: "/classes" }}
        made={classes}
      />
      <Tool
        say={say}
        picture="classroom"
        title={say.rooms.title}
        pitch={say.teachers.rooms}
        start={{ label: say.rooms.open, href: "/rooms" }}
        made={rooms}
      />
      <Tool
        say={say}
        picture="sports"
        title={say.whiteboardSetup.title}
        pitch={say.standalone.classroom}
        start={{ label: say.teachers.startMatch, href: WHITEBOARD_PATH }}
      />
    </div>
  );
  return plainPage(c, say.teachers.title, content, { wide: true });
});
