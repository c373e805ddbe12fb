import type { ComponentChildren } from "preact";
import { PlainMain, Trouble } from "../ui/pages/frame.tsx";
import { EMBEDDED } from "./site.ts";
import type { FirstText, Page } from "./visit.ts";

export function plainPage(
  title: string,
  content: ComponentChildren,
  looks?: { wide?: boolean; picture?: string },
): Page {
  return {
    title,
    main: (
      <PlainMain title={title} {...looks}>
        {content}
      </PlainMain>
    ),
  };
}

/** In a frame it has no other page to lead back to. */
export function troublePage(say: FirstText, message: string, title = say.site.failed): Page {
  return plainPage(title, EMBEDDED ? <p>{message}</p> : <Trouble say={say}>{message}</Trouble>);
}
