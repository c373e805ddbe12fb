import type { JSX } from "preact";
import type { Catalogue } from "../../languages/catalogue.ts";
import type { Counts } from "../../service/assignments.ts";
import { type Grid, sumOf } from "../../service/class-results.ts";
import { groupsOf } from "../../service/roster.ts";
import { classPath, pupilPath } from "../../ui/links.ts";
import { byName } from "./frame.tsx";

/** The least share of words known, in percent, for each shade. */
const SHADES = { secure: 80, shaky: 50, struggling: 0 };
const NOT_BEGUN = "–";
const UNFINISHED = "*";

export function percentKnown({ asked, known }: Counts): number {
  return Math.round((100 * known) / asked);
}

/** How far a pupil has come in an assignment. */
export function standing({ progress }: Catalogue, { known, asked, size }: Counts): string {
  if (asked === 0) return progress.notBegun;
  return asked < size ? progress.knewSoFar(known, asked, size) : progress.knew(known, asked);
}

const shadeOf = (percent: number): string | undefined =>
  Object.entries(SHADES).find(([, least]) => percent >= least)?.[0];

function cell(say: Catalogue, counts: Counts): JSX.Element {
  if (counts.size === 0) return <td />;
  if (counts.asked === 0) return <td class="not-begun">{NOT_BEGUN}</td>;
  const percent = percentKnown(counts);
  return (
    <td class={shadeOf(percent)} title={say.progress.knew(counts.known, counts.asked)}>
      {percent}
      {counts.asked < counts.size && <sup>{UNFINISHED}</sup>}
    </td>
  );
}

function Legend({ say: { progress, format } }: { say: Catalogue }): JSX.Element {
  return (
    <p class="links shades">
      <span class="secure">{progress.atLeast(format.percent(SHADES.secure))}</span>
      <span class="shaky">{progress.atLeast(format.percent(SHADES.shaky))}</span>
      <span class="struggling">{progress.below(format.percent(SHADES.shaky))}</span>
      <span>{`${UNFINISHED} ${progress.outcomes.unfinished}`}</span>
      <span>{`${NOT_BEGUN} ${progress.notBegun}`}</span>
    </p>
  );
}

export function ProgressGrid({ say, id, weeks, rows }: Grid & { say: Catalogue; id: string }): JSX.Element {
  const { progress, format } = say;
  const sorted = byName(
    say,
    rows.map(({ pupil, cells }) => ({ ...pupil, cells })),
  );
  const groups = groupsOf(rows.map(({ pupil }) => pupil));
  const sections = [...groups, ""].map((group) => ({ group, pupils: sorted.filter((pupil) => pupil.group === group) }));
  return (
    <section class="card">
      <h2>{progress.grid}</h2>
      <Legend say={say} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard. */}
      <section class="scrolls by-week" aria-label={progress.byWeek} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">{say.results.headings.pupil}</th>
              <th scope="col">{progress.overall}</th>
              {weeks.map((week) => (
                <th scope="col">
                  <a href={classPath(id, `/words?week=${week}`)}>
                    {Number(week.slice(-2))} <small>{format.shortMonth(week)}</small>
                  </a>
                </th>
              ))}
            </tr>
          </thead>
          {sections
            .filter(({ pupils }) => pupils.length > 0)
            .map(({ group, pupils }) => (
              <tbody>
                {groups.length > 0 && (
                  <tr>
                    <th scope="rowgroup">{group || say.roster.noGroup}</th>
                    <td colSpan={weeks.length + 1} />
                  </tr>
                )}
                {pupils.map((pupil) => {
                  // The latest week is not missing yet.
                  const [latest, ...earlier] = pupil.cells;
                  const all = sumOf([latest && { ...latest, size: latest.asked }, ...earlier]);
                  return (
                    <tr>
                      <th scope="row">
                        <a href={pupilPath(id, pupil.id)}>{pupil.name}</a>
                      </th>
                      {cell(say, all)}
                      {pupil.cells.map((counts) => cell(say, counts))}
                    </tr>
                  );
                })}
              </tbody>
            ))}
        </table>
      </section>
    </section>
  );
}
