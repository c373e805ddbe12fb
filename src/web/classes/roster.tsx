import { Hono } from "hono";
import type { JSX } from "preact";
import { readRoster } from "../../import/roster.ts";
import { newPace } from "../../jobs/pace.ts";
import type { Catalogue } from "../../languages/catalogue.ts";
import { groupsLeftOut } from "../../service/assignments.ts";
import type { SchoolClass } from "../../service/classes.ts";
import { addPupils, changePupils, groupsOf, type Pupil, pupilsIn } from "../../service/roster.ts";
import { MAX_NAME_LENGTH } from "../../service/seats.ts";
import type { Choice } from "../../ui/choices.ts";
import { withPart } from "../../ui/controls.tsx";
import { Chips } from "../../ui/forms/chips.tsx";
import { Field, Submit } from "../../ui/forms/fields.tsx";
import { QrCode } from "../../ui/forms/link-to-send.tsx";
import { cardPath, classPath, pupilPath } from "../../ui/links.ts";
import { OnlyHere, TypedAddress } from "../controls.tsx";
import { formOf, orAgain } from "../input.ts";
import { absoluteUrl, type Ctx, type Env, sayOf } from "../request.ts";
import { NamesField } from "./create.tsx";
import { byName, classPage, sheetPage, tickedPupils } from "./frame.tsx";
import { classIn } from "./teacher.ts";

export function GroupField({
  say,
  label,
  pupils,
  value,
}: {
  say: Catalogue;
  label: string;
  pupils: Pupil[];
  value?: string;
}): JSX.Element {
  return (
    <Field label={label} help={say.roster.groupHelp}>
      <input type="text" name="group" value={value} list="groups" autocomplete="off" maxLength={MAX_NAME_LENGTH} />
      <datalist id="groups">
        {groupsOf(pupils).map((group) => (
          <option value={group} />
        ))}
      </datalist>
    </Field>
  );
}

export function LeftOut({ say, groups }: { say: Catalogue; groups: string[] }): JSX.Element[] {
  return groups.map((group) => (
    <p class="alert">
      {say.roster.noHomework} <bdi>{group}</bdi>
    </p>
  ));
}

async function rosterPage(
  c: Ctx,
  schoolClass: SchoolClass,
  typed: Record<string, string> = {},
  fault?: string,
): Promise<Response> {
  const say = sayOf(c);
  const { id } = schoolClass;
  const pupils = await pupilsIn(c.env.service, schoolClass);
  const inGroup = (group: string): Pupil[] =>
    byName(
      say,
      pupils.filter((pupil) => pupil.group === group),
    );
  const groups = [...groupsOf(pupils), ""].filter((group) => inGroup(group).length > 0);
  const content = (
    <>
      <LeftOut say={say} groups={await groupsLeftOut(c.env.service, schoolClass, groupsOf(pupils))} />
      <p>
        <a class="button primary" href={classPath(id, "/cards")}>
          {say.roster.printCards}
        </a>
      </p>
      {pupils.length > 0 && (
        <form class="card stack" method="post" action={classPath(id, "/pupils")}>
          {groups.map((group) => (
            <fieldset class="field">
              <legend>{say.roster.groupSize(group || say.roster.noGroup, inGroup(group).length)}</legend>
              <div class="columns">
                {inGroup(group).map((pupil) => (
                  <div class="check">
                    <input
                      type="checkbox"
                      name={`pupil-${pupil.id}`}
                      checked={`pupil-${pupil.id}` in typed}
                      aria-label={pupil.name}
                    />
                    <a href={pupilPath(id, pupil.id)}>{pupil.name}</a>
                  </div>
                ))}
              </div>
            </fieldset>
          ))}
          {groups.length > 1 && groups.includes("") && <p class="notice">{say.roster.ungrouped}</p>}
          <GroupField say={say} label={say.roster.moveTo} pupils={pupils} value={typed.group} />
          <Submit plain>{say.roster.move}</Submit>
        </form>
      )}
      <form class="card stack" method="post" action={classPath(id, "/pupils")}>
        <h2>{say.roster.add}</h2>
        <NamesField say={say} typed={typed.pupils} rows={3} />
        {groupsOf(pupils).length > 0 && (
          <Chips
            label={say.roster.group}
            name="into"
            choices={[["", say.roster.noGroup], ...groupsOf(pupils).map((group): Choice => [group, group])]}
            chosen={typed.into}
          />
        )}
        <Submit plain>{say.roster.addThem}</Submit>
      </form>
    </>
  );
  return classPage(c, schoolClass, { tab: "pupils", fault }, content);
}

/** Its QR code is drawn now, not when the page is rendered, so that the server can rest between cards. */
function card(c: Ctx, schoolClass: SchoolClass, pupil: Pupil): JSX.Element {
  const say = sayOf(c);
  return (
    <section class="pupil-card">
      {QrCode({ say, url: absoluteUrl(c, cardPath(pupil.code)) })}
      <div>
        <h2 dir="auto">{pupil.name}</h2>
        <p dir="auto">{schoolClass.name}</p>
        <p>{withPart(say.roster.scanOrType, <TypedAddress url={absoluteUrl(c, cardPath())} />)}</p>
        <p class="code">{pupil.code}</p>
      </div>
    </section>
  );
}

export const rosterPages = new Hono<Env>()
  .get("/classes/:id/pupils", async (c) => rosterPage(c, await classIn(c)))
  .post("/classes/:id/pupils", async (c) => {
    const [{ service }, schoolClass, typed] = [c.env, await classIn(c), await formOf(c)];
    async function add(text: string): Promise<void> {
      const pasted = readRoster(text, groupsOf(await pupilsIn(service, schoolClass)));
      await addPupils(
        service,
        schoolClass,
        pasted.map(({ name, group }) => ({ name, group: group || typed.into })),
      );
    }
    async function change(): Promise<Response> {
      if (typed.pupils !== undefined) await add(typed.pupils);
      else await changePupils(service, schoolClass, tickedPupils(typed), { group: typed.group ?? "" });
      return c.redirect(classPath(schoolClass.id, "/pupils"), 303);
    }
    return orAgain(c, change, (fault) => rosterPage(c, schoolClass, typed, fault));
  })
  .get("/classes/:id/cards", async (c) => {
    const [say, schoolClass, only] = [sayOf(c), await classIn(c), c.req.query("pupil")];
    const pupils = (await pupilsIn(c.env.service, schoolClass)).filter(({ id }) => !only || id === only);
    const cards: JSX.Element[] = [];
    const pace = newPace();
    for (const pupil of byName(say, pupils)) {
      cards.push(card(c, schoolClass, pupil));
      await pace();
    }
    return sheetPage(
      c,
      { title: say.roster.cards, back: classPath(schoolClass.id, "/pupils") },
      <div class="pupil-cards">{cards}</div>,
      <>
        <h1>{say.roster.cards}</h1>
        <p>{say.roster.cardsHelp}</p>
        <OnlyHere say={say} url={absoluteUrl(c, "/")} />
      </>,
    );
  });
