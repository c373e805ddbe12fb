import type { Input, Table } from "./table.ts";

/** Sends the page's buttons and forms to the table, instead of to the server. */
export function listenToPresses(root: HTMLElement, table: Table, signal: AbortSignal): void {
  function onClick({ target }: Event): void {
    const pressed = (target as Element).closest<HTMLElement>("[data-key], [data-do], .current");
    if (!pressed || pressed.getAttribute("aria-disabled") === "true") return;
    const { key, place, do: type } = pressed.dataset;
    if (key) table.add({ type: "letter", letter: key, place: place ? Number(place) : undefined });
    else if (type) table.add({ type } as Input);
    else openOwnKeyboard();
  }

  /** A tap on the row being typed calls up the device's keyboard, for those who prefer it. */
  function openOwnKeyboard(): void {
    const field = root.querySelector<HTMLInputElement>(".catcher");
    field?.blur();
    field?.removeAttribute("inputmode");
    field?.focus({ preventScroll: true });
  }

  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    const button = event.submitter as HTMLButtonElement | null;
    const field = (event.target as Element).querySelector<HTMLInputElement>("input[name=text]");
    if (button?.name === "type") table.add({ type: button.value } as Input);
    else if (button?.name === "text") table.add({ type: "guess", text: button.value });
    else if (field?.matches(".catcher")) table.add({ type: "enter" });
    else if (field?.value.trim()) {
      table.add({ type: "guess", text: field.value });
      field.value = "";
    }
  }

  /** A clicked key must not take the focus, or Enter would press it again. */
  function keepFocus(event: Event): void {
    if ((event.target as Element).closest("button")) event.preventDefault();
  }

  /** “Show the word” must not lie in wait for a stray tap. */
  function withdrawGivingUp(event: Event): void {
    const asked = root.querySelector<HTMLDetailsElement>(".tools [open]");
    if (asked && ((event as KeyboardEvent).key === "Escape" || !asked.contains(event.target as Node)))
      asked.open = false;
  }

  for (const type of ["pointerdown", "keydown"]) document.addEventListener(type, withdrawGivingUp, { signal });
  root.addEventListener("click", onClick, { signal });
  root.addEventListener("submit", onSubmit, { signal });
  root.addEventListener("mousedown", keepFocus, { signal });
}
