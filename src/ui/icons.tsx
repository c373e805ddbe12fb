import type { JSX } from "preact";

export const DELETE_ICON = "M9 5h12v14H9l-6-7zm3 4 6 6m0-6-6 6";

export function Icon({ path }: { path: string }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
