import type { JSX } from "preact";

/** A row of a table with the class `chart`. It is drawn in SVG, as the content security policy allows no inline style. */
export function Bar({ name, percent, text }: { name: string; percent: number; text: string | number }): JSX.Element {
  return (
    <tr>
      <th scope="row">{name}</th>
      <td>
        <svg aria-hidden="true">
          <rect width={`${percent}%`} height="100%" rx="4" />
        </svg>
        {text}
      </td>
    </tr>
  );
}
