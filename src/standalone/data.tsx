import type { JSX } from "preact";
import { forget, keysFrom } from "../browser/storage.ts";
import type { Catalogue } from "../languages/catalogue.ts";
import { Alert, DeleteForm, Done, Field, Submit } from "../ui/forms/fields.tsx";
import { plainPage } from "./plain-page.tsx";
import { progressFile, readProgress, restore } from "./progress-file.ts";
import { type Page, progress, today, type Visit } from "./visit.ts";

function save(): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([progressFile()], { type: "application/json" }));
  link.download = `wordnook-${today().date}.json`;
  link.click();
}

/** Carries out one of the page's forms, and says how that went. */
async function carryOut(say: Catalogue, form: FormData): Promise<JSX.Element> {
  const text = say.standalonePages;
  if (form.has("sure")) {
    for (const key of keysFrom(progress.start)) forget(key);
    return <Done>{say.data.deleted}</Done>;
  }
  const file = readProgress(await (form.get("file") as File).text().catch(() => ""));
  if (!file) return <Alert>{text.notProgress}</Alert>;
  const { gained, isStored } = restore(file);
  return isStored ? <Done>{text.restored(gained)}</Done> : <Alert>{text.noRoom}</Alert>;
}

export async function dataPage({ form }: Visit, say: Catalogue): Promise<Page> {
  const text = say.standalonePages;
  const content = (
    <>
      {form && (await carryOut(say, form))}
      <section class="card">
        <p>{text.inBrowser}</p>
        <p>
          <button type="button" class="button primary" onClick={save}>
            {text.save}
          </button>
        </p>
      </section>
      <form class="card stack" method="post" action="/data">
        <Field label={text.restore} help={text.restoreHelp}>
          <input type="file" name="file" accept=".json,application/json" required />
        </Field>
        <Submit plain>{text.restore}</Submit>
      </form>
      <DeleteForm action="/data" sure={text.sure} submit={say.data.delete}>
        <h2>{say.forms.delete}</h2>
      </DeleteForm>
    </>
  );
  return plainPage(say.data.title, content);
}
