import { renderUnicodeCompact } from "uqr";
import { closeService, openService } from "../service/service.ts";
import { logToStderr } from "../web/log.ts";
import { type RunningServer, type SiteSettings, startServer } from "../web/server.ts";

interface ServeFlags extends Pick<SiteSettings, "rateLimit" | "trustProxy" | "teacherKey" | "embedOrigins"> {
  log: "faults" | "requests";
  port: number;
  host: string;
  db?: string;
  dailyKey?: string;
}

function welcome({ url, networkUrls: [first, ...others] }: RunningServer): string {
  const ready = `Wordnook is ready at ${url}\n`;
  if (!first) return ready;
  // Its blocks are the light squares, so it is given white on black whatever the terminal's own colours.
  const paint = (line: string): string =>
    process.stdout.isTTY && !process.env.NO_COLOR ? `\x1b[97;40m${line}\x1b[0m` : line;
  const code = renderUnicodeCompact(first, { border: 2 }).split("\n").map(paint).join("\n");
  return `${ready}Pupils on this network use ${[first, ...others].join(" or ")}\n${code}\n`;
}

export async function serve({ db, dailyKey, log, ...settings }: ServeFlags): Promise<void> {
  const service = await openService(db || undefined, { dailyKey });
  try {
    const server = await startServer(service, {
      ...settings,
      log: logToStderr,
      accessLog: log === "requests",
    });
    const stopped = new Promise((resolve) => process.once("SIGINT", resolve).once("SIGTERM", resolve));
    // A log that cannot be written, on a full disk say, must not stop the server.
    process.stderr.on("error", () => {});
    process.stdout.write(welcome(server));
    await stopped;
    await server.close();
  } finally {
    await closeService(service);
  }
}
