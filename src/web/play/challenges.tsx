import { Hono } from "hono";
import type { JSX } from "preact";
import { MAX_CLUE_LENGTH, MAX_WORD_LENGTH } from "../../engine/entry.ts";
import type { View } from "../../games/rules.ts";
import { languageChoices } from "../../messages/languages.ts";
import { gameTitle, resultText } from "../../messages/play.ts";
import { challengeResults, createChallenge, ownChallenges } from "../../service/challenges.ts";
import { partsOf } from "../../ui/boards.ts";
import { RAW_TEXT } from "../../ui/controls.tsx";
import { challengePath } from "../../ui/links.ts";
import { Alert, Field, GameChips, LinkToSend, Select, Submit } from "../controls.tsx";
import { formOf, orAgain, readFields } from "../input.ts";
import { plainPage } from "../page.tsx";
import type { Ctx, Env } from "../request.ts";
import { absoluteUrl } from "../request.ts";
import { enrolledVisitor, visitor } from "../visitor.ts";
import { ChallengeRequest } from "./schemas.ts";

const LISTED = 50;

async function challengeForm(c: Ctx, typed: Record<string, string> = {}, fault?: string): Promise<Response> {
  const earlier = await ownChallenges(c.env.service, await visitor(c));
  const content = (
    <>
      <Alert>{fault}</Alert>
      <form class="card stack" method="post" action="/challenges">
        <GameChips chosen={typed.game} />
        <Field label="Your word" help="Any word, name or short phrase.">
          <input {...RAW_TEXT} name="word" value={typed.word} required maxLength={MAX_WORD_LENGTH} />
        </Field>
        <Field label="A clue, if you like" help="Your friend gets it as their first hint.">
          <input type="text" name="clue" value={typed.clue} autocomplete="off" maxLength={MAX_CLUE_LENGTH} />
        </Field>
        <Select
          label="Language"
          name="language"
          chosen={typed.language}
          choices={[["", "Tell from the word"], ...languageChoices()]}
        />
        <Submit>Make the link</Submit>
      </form>
      {earlier.length > 0 && (
        <section class="card">
          <h2>Your challenges</h2>
          <ul>
            {earlier.slice(0, LISTED).map(({ id, word, game }) => (
              <li>
                <a href={`/challenges/${id}`}>{word}</a>, {gameTitle(game)}
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
  return plainPage(c, "Challenge a friend", content);
}

function Attempt({ view, number }: { view: View; number: number }): JSX.Element {
  const { Board } = partsOf(view.game);
  return (
    <section class={`card ${view.game}`}>
      <h3>
        Player {number}: {resultText(view)}
      </h3>
      <div class="stage">
        <Board view={view} path="" draft="" />
      </div>
    </section>
  );
}

export const challengePages = new Hono<Env>()
  .get("/challenges", (c) => challengeForm(c))
  .post("/challenges", async (c) => {
    const typed = await formOf(c);
    async function create(): Promise<Response> {
      const id = await createChallenge(c.env.service, await enrolledVisitor(c), readFields(ChallengeRequest, typed));
      return c.redirect(`/challenges/${id}`, 303);
    }
    return orAgain(c, create, (fault) => challengeForm(c, typed, fault));
  })
  .get("/challenges/:id", async (c) => {
    const { challenge, games } = await challengeResults(c.env.service, await visitor(c), c.req.param("id"));
    const content = (
      <>
        <section class="card">
          <p>
            Your word for {gameTitle(challenge.game)} is <b lang={challenge.language}>{challenge.word}</b>. The link
            gives nothing away.
          </p>
          <LinkToSend label="Link to send" url={absoluteUrl(c, challengePath(challenge.id))} />
        </section>
        <h2>How they did</h2>
        {games.length === 0 && (
          <p class="soft">Nobody has played yet. Look again later: this page is listed under your challenges.</p>
        )}
        {games.slice(0, LISTED).map((view, index) => (
          <Attempt view={view} number={index + 1} />
        ))}
      </>
    );
    return plainPage(c, "Your challenge", content);
  });
