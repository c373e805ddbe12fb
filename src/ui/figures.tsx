import type { JSX } from "preact";
import type { Figures } from "../engine/stats.ts";
import { type GameName, gameNamed } from "../games/rules.ts";
import type { Catalogue } from "../languages/catalogue.ts";
import { aboutGame } from "../languages/wording.ts";

const MOST_BARS = 6;

interface BarProps {
  name: string;
  percent: number;
  text: string | number;
  /** Singles the row out, and says why. */
  flag?: string;
}

/** A row of a table with the class `chart`. It is drawn in SVG, as the content security policy allows no inline style. */
export function Bar({ name, percent, text, flag }: BarProps): JSX.Element {
  return (
    <tr class={flag && "flagged"}>
      <th scope="row">{name}</th>
      <td>
        <svg aria-hidden="true">
          <rect width={`${percent}%`} height="100%" rx="4" />
        </svg>
        <span>
          {text} {flag && <b>{flag}</b>}
        </span>
      </td>
    </tr>
  );
}

interface DistributionProps {
  say: Pick<Catalogue, "games">;
  game: GameName;
  figures: Figures;
  /** One game among them. Without a score it was not won, and such games then get a bar too. */
  marked?: { flag: string; score?: number };
}

export function Distribution({ say, game, figures, marked }: DistributionProps): JSX.Element {
  const { bestScore, worstScore = bestScore + MOST_BARS - 1 } = gameNamed(game);
  const barOf = (score: number): number => Math.min(score, worstScore) - bestScore;
  const wins = Object.entries(figures.distribution).map(([score, count]) => ({ score: Number(score), count }));
  const bars = Array.from({ length: barOf(worstScore) + 1 }, (_, bar) => {
    const own = wins.filter(({ score }) => barOf(score) === bar);
    const name = `${bestScore + bar}${own.some(({ score }) => score > worstScore) ? "+" : ""}`;
    return { name, count: own.reduce((sum, { count }) => sum + count, 0) };
  });
  if (marked && marked.score === undefined) bars.push({ name: "X", count: figures.played - figures.won });
  const flagged = marked?.score === undefined ? bars.length - 1 : barOf(marked.score);
  const most = Math.max(1, ...bars.map(({ count }) => count));
  return (
    <table class={marked ? "chart marked" : "chart"}>
      <caption>{aboutGame(say, game).winsBy}</caption>
      <tbody>
        {bars.map(({ name, count }, bar) => (
          <Bar
            name={name}
            percent={(100 * count) / most}
            text={count}
            flag={bar === flagged ? marked?.flag : undefined}
          />
        ))}
      </tbody>
    </table>
  );
}

export function FigureList({ figures }: { figures: [name: string, figure: string | number][] }): JSX.Element {
  return (
    <dl class="figures">
      {figures.map(([name, figure]) => (
        <div>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
