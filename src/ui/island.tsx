import type { ComponentChildren, JSX } from "preact";

/** A part of a page that its script brings to life, from `data`. */
export function Island({
  name,
  data,
  children,
}: {
  name: string;
  data: object;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <div class={`island-${name}`} data-island={name} data-props={JSON.stringify(data)}>
      {children}
    </div>
  );
}
