import type { ComponentChildren, JSX } from "preact";
import { Picture } from "../game-card.tsx";

/** One of the home page's cards. */
export function Feature({
  picture,
  title,
  children,
}: {
  picture: string;
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <section class="card feature">
      <Picture name={picture} />
      <h2>{title}</h2>
      {children}
    </section>
  );
}
