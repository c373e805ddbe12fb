import { statsOf } from "../service/stats.ts";
import { withSitting } from "../terminal/sitting.ts";
import { statsText } from "../terminal/stats.ts";
import { paintFor } from "../terminal/style.ts";

export async function stats({ json }: { json?: boolean }): Promise<void> {
  const figures = await withSitting(({ service, player }) => statsOf(service, player));
  process.stdout.write(`${json ? JSON.stringify(figures) : statsText(figures, paintFor(process.stdout))}\n`);
}
