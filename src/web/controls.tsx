import type { ComponentChildren, JSX } from "preact";
import type { Catalogue } from "../languages/catalogue.ts";
import type { OwnList } from "../service/lists.ts";
import type { Link } from "../ui/ending.tsx";
import { editPath } from "../ui/links.ts";
import { isLoopback } from "./request.ts";

export function Hidden({ fields }: { fields: Record<string, string | number | undefined> }): JSX.Element[] {
  return Object.entries(fields).flatMap(([name, value]) =>
    value === undefined ? [] : <input type="hidden" name={name} value={value} />,
  );
}

export function TableHead({ headings }: { headings: ComponentChildren[] }): JSX.Element {
  return (
    <thead>
      <tr>
        {headings.map((heading) => (
          <th scope="col">{heading}</th>
        ))}
      </tr>
    </thead>
  );
}

interface TableProps {
  label: string;
  headings: string[];
  /** The first cell of each row is its heading. */
  rows: ComponentChildren[][];
}

export function DataTable({ label, headings, rows }: TableProps): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard.
    <section class="scrolls" aria-label={label} tabIndex={0}>
      <table class="data">
        <TableHead headings={headings} />
        <tbody>
          {rows.map(([first, ...rest]) => (
            <tr>
              <th scope="row">{first}</th>
              {rest.map((cell) => (
                <td>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** An address as someone would type it. */
export function TypedAddress({ url }: { url: string }): JSX.Element {
  const { host, pathname } = new URL(url);
  return <b>{[host, <wbr />, pathname]}</b>;
}

/** Warns of an address that no other device can reach. */
export function OnlyHere({ say, url }: { say: Catalogue; url: string }): JSX.Element | null {
  return isLoopback(new URL(url)) ? <p class="alert">{say.rooms.onlyThisComputer}</p> : null;
}

/** Users' texts side by side, so that one in another script cannot turn the rest round. */
export function Texts({ children }: { children: readonly string[] }): JSX.Element {
  return <>{children.map((text, at) => [at > 0 && ", ", <bdi>{text}</bdi>])}</>;
}

/** Something that a teacher has made. */
export type Made = Link & { about?: string };

export function MadeList({ all }: { all: Made[] }): JSX.Element {
  return (
    <ul>
      {all.map(({ label, href, about }) => (
        <li>
          <a href={href} dir="auto">
            {label}
          </a>{" "}
          {about && <span class="soft">{`· ${about}`}</span>}
        </li>
      ))}
    </ul>
  );
}

export function madeLists(say: Catalogue, lists: OwnList[]): Made[] {
  return lists.map(({ id, title, size }) => ({ label: title, href: editPath(id), about: say.editor.size(size) }));
}
