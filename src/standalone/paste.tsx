import type { JSX } from "preact";
import { recall, remember } from "../browser/storage.ts";
import { Problem } from "../codes.ts";
import { MAX_TITLE_LENGTH, tidyTitle } from "../engine/lists.ts";
import { NEW_LIST_PICTURE, pictureAmong } from "../games/rules.ts";
import type { Reading } from "../import/reading.ts";
import type { Catalogue } from "../languages/catalogue.ts";
import { languageName, problemText, remarksInWords } from "../languages/wording.ts";
import { Alert, Check, Field, languageChoices, PictureChecks, Select, Submit } from "../ui/forms/fields.tsx";
import { LinkToSend, QrCode } from "../ui/forms/link-to-send.tsx";
import { listPath } from "../ui/links.ts";
import { Words } from "../ui/pages/list.tsx";
import { publicAddress } from "./addresses.ts";
import { keepLinked, linkedLists, linkTo, MAX_LINK_LENGTH } from "./list-link.ts";
import { plainPage } from "./plain-page.tsx";
import { assetAddress } from "./site.ts";
import { type Page, progress, type Visit, wordsShown } from "./visit.ts";

type Typed = Record<string, string>;

const SKIPS_SHOWN = 20;

function Made({ say, path, reading }: { say: Catalogue; path: string; reading: Reading }): JSX.Element {
  const { entries, language } = reading;
  const { skipped, notes } = remarksInWords(say, reading);
  const url = publicAddress(path);
  return (
    <>
      <section class="card made">
        <h2>{say.lists.forPlayers}</h2>
        <LinkToSend say={say} label={say.lists.playLink} url={url} help={say.standalonePages.linkReveals} primary />
        <QrCode say={say} url={url} />
        <a href={path}>{say.cards.play}</a>
      </section>
      <section class="card">
        <h2>{say.editor.found(entries.length, languageName(say, language))}</h2>
        <Words entries={entries} language={language} />
        {skipped.slice(0, SKIPS_SHOWN).map(({ line, text, reason }) => (
          <p class="soft">{say.files.skippedLine(line, text, reason)}</p>
        ))}
        {notes.map(({ text }) => (
          <p class="soft">{text}</p>
        ))}
      </section>
    </>
  );
}

async function linkOrReason(say: Catalogue, typed: Typed): Promise<JSX.Element> {
  const { text = "", title = "", language = "" } = typed;
  try {
    const reader: typeof import("./read-pasted.ts") = await import(assetAddress("reader.js"));
    const reading = await reader.readPasted(text, language);
    if ("fault" in reading) return <Alert>{problemText(say, new Problem(reading.fault))}</Alert>;
    const head = {
      title: tidyTitle(title) || reading.title || say.editor.untitled,
      language: reading.language,
      picture: pictureAmong(typed),
      ...(typed.accents && { accents: "exact" as const }),
      ...Object.fromEntries(
        ["showClues", "lowerCase", "alphabetical"].flatMap((name) => (typed[name] ? [[name, 1]] : [])),
      ),
    };
    const link = linkTo(head, reading.entries);
    const { length } = publicAddress(listPath(link));
    if (length > MAX_LINK_LENGTH) return <Alert>{say.standalonePages.linkTooLong(length, MAX_LINK_LENGTH)}</Alert>;
    keepLinked(link);
    return <Made say={say} path={listPath(link)} reading={reading} />;
  } catch (error) {
    return <Alert>{error instanceof SyntaxError ? say.standalonePages.oldBrowser : say.standalone.noConnection}</Alert>;
  }
}

export async function pastePage(visit: Visit, say: Catalogue): Promise<Page> {
  // Back and Reload come to the same words and link.
  const draftKey = `${progress.start}pasted`;
  if (visit.form) {
    remember(draftKey, Object.fromEntries(visit.form));
    visit.rename("/lists?made");
  }
  const posted = visit.form || "made" in visit.query ? recall<Typed>(draftKey) : undefined;
  const typed = posted ?? { language: wordsShown(visit).language };
  const outcome = posted && (await linkOrReason(say, posted));
  const { editor } = say;
  const earlier = linkedLists();
  const check = (name: string, label: string): JSX.Element => (
    <Check name={name} checked={name in typed}>
      {label}
    </Check>
  );
  const content = (
    <>
      {outcome}
      <form class="card stack" method="post" action="/lists">
        <Field label={editor.paste} help={editor.pasteHelp}>
          <textarea name="text" rows={8} required spellcheck={false} dir="auto" defaultValue={typed.text} />
        </Field>
        <Field label={editor.name} help={editor.nameHelp}>
          <input type="text" name="title" maxLength={MAX_TITLE_LENGTH} defaultValue={typed.title} />
        </Field>
        <Select
          label={say.forms.language}
          name="language"
          choices={languageChoices(say)}
          chosen={typed.language}
          help={editor.languageHelp}
        />
        {check("showClues", editor.showClues)}
        {check("accents", editor.exactAccents)}
        {check("lowerCase", editor.lowerCase)}
        {check("alphabetical", editor.alphabetical)}
        <PictureChecks say={say} chosen={posted ? pictureAmong(typed) : NEW_LIST_PICTURE} label="onList" />
        <p class="soft">{say.standalonePages.linkReveals}</p>
        <Submit>{say.standalonePages.makeLink}</Submit>
      </form>
      {earlier.length > 0 && (
        <section class="card">
          <h2>{editor.saved}</h2>
          {earlier.map(({ id, title }) => (
            <a href={listPath(id)} dir="auto">
              {title}
            </a>
          ))}
        </section>
      )}
    </>
  );
  return plainPage(editor.title, content, { picture: "own-words" });
}
