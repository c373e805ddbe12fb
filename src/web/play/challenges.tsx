import { Hono } from "hono";
import type { JSX } from "preact";
import { MAX_CLUE_LENGTH, MAX_WORD_LENGTH } from "../../engine/lists.ts";
import { boardOf } from "../../games/boards.ts";
import { ONE_WORD_GAMES, type View } from "../../games/rules.ts";
import type { Catalogue } from "../../languages/catalogue.ts";
import { gameTitle } from "../../languages/wording.ts";
import { challengeResults, createChallenge, ownChallenges, removeChallenge } from "../../service/challenges.ts";
import { boardText } from "../../ui/board.ts";
import { RAW_TEXT, withPart } from "../../ui/controls.tsx";
import { GameChips } from "../../ui/forms/chips.tsx";
import { Alert, DeleteForm, Field, languageChoices, Select, Submit } from "../../ui/forms/fields.tsx";
import { LinkToSend } from "../../ui/forms/link-to-send.tsx";
import { challengePath } from "../../ui/links.ts";
import { resultText } from "../../ui/result.ts";
import { formOf, orAgain, readFields, requireConfirmation } from "../input.ts";
import { plainPage } from "../page.tsx";
import { absoluteUrl, type Ctx, type Env, sayOf } from "../request.ts";
import { enrolledVisitor, visitor } from "../visitor.ts";
import { ChallengeSchema } from "./api.ts";

const LISTED = 50;

async function challengeForm(c: Ctx, typed: Record<string, string> = {}, fault?: string): Promise<Response> {
  const say = sayOf(c);
  const earlier = await ownChallenges(c.env.service, await visitor(c));
  const content = (
    <>
      <Alert>{fault}</Alert>
      <form class="card stack" method="post" action="/challenges">
        <GameChips say={say} games={ONE_WORD_GAMES} chosen={typed.game} />
        <Field label={say.challenges.word} help={say.challenges.wordHelp}>
          <input {...RAW_TEXT} name="word" value={typed.word} required maxLength={MAX_WORD_LENGTH} />
        </Field>
        <Field label={say.challenges.clue} help={say.challenges.clueHelp}>
          <input type="text" name="clue" value={typed.clue} autocomplete="off" maxLength={MAX_CLUE_LENGTH} />
        </Field>
        <Select
          label={say.forms.language}
          name="language"
          chosen={typed.language}
          choices={[["", say.challenges.guessLanguage], ...languageChoices(say)]}
        />
        <Submit>{say.challenges.make}</Submit>
      </form>
      {earlier.length > 0 && (
        <section class="card">
          <h2>{say.challenges.earlier}</h2>
          <ul>
            {earlier.slice(0, LISTED).map(({ id, word, game }) => (
              <li>
                <a href={`/challenges/${id}`}>{word}</a>, {gameTitle(say, game)}
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
  return plainPage(c, say.challenges.title, content, { picture: "challenge" });
}

function Attempt({ say, view, number }: { say: Catalogue; view: View; number: number }): JSX.Element {
  const parts = boardOf(view.game);
  const own = boardText(say, view.game);
  return (
    <section class={`card ${view.game}`}>
      <h3>{say.challenges.attempt(number, resultText(parts, view, own))}</h3>
      <div class="stage" dir={view.direction}>
        <parts.Board say={own} view={view} path="" draft="" />
      </div>
    </section>
  );
}

export const challengePages = new Hono<Env>()
  .get("/challenges", (c) => challengeForm(c))
  .post("/challenges", async (c) => {
    const typed = await formOf(c);
    async function create(): Promise<Response> {
      const request = readFields(ChallengeSchema, typed);
      const id = await createChallenge(c.env.service, await enrolledVisitor(c), request, {
        canBeAsked: "language" in typed,
      });
      return c.redirect(`/challenges/${id}`, 303);
    }
    return orAgain(c, create, (fault) => challengeForm(c, typed, fault));
  })
  .get("/challenges/:id", async (c) => {
    const say = sayOf(c);
    const { challenge, games } = await challengeResults(c.env.service, await visitor(c), c.req.param("id"));
    const content = (
      <>
        <section class="card">
          <p>
            {withPart(
              (word) => say.challenges.yourWord(gameTitle(say, challenge.game), word),
              <b lang={challenge.language}>{challenge.word}</b>,
            )}
          </p>
          <LinkToSend say={say} label={say.challenges.link} url={absoluteUrl(c, challengePath(challenge.id))} primary />
        </section>
        <h2>{say.challenges.results}</h2>
        {games.length === 0 && <p class="soft">{say.challenges.nobodyYet}</p>}
        {games.map((view, index) => (
          <Attempt say={say} view={view} number={index + 1} />
        ))}
        <DeleteForm
          action={`/challenges/${challenge.id}/delete`}
          sure={say.challenges.sure}
          submit={say.challenges.delete}
        >
          <h2>{say.forms.delete}</h2>
        </DeleteForm>
      </>
    );
    return plainPage(c, say.challenges.made, content, { game: challenge.game });
  })
  .post("/challenges/:id/delete", async (c) => {
    await requireConfirmation(c);
    await removeChallenge(c.env.service, await visitor(c), c.req.param("id"));
    return c.redirect("/challenges", 303);
  });
