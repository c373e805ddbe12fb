import { expect, test } from "vitest";
import { newServer } from "../support/server.ts";

// The page's script reloads it if this differs from the device's own midnight.
test.each(["/", "/daily/wordguess", "/calendar/hangman"])(
  "%s names midnight exactly while time passes",
  async (path) => {
    let time = Date.parse("2026-07-01T12:00Z");
    const { url } = await newServer({}, { now: () => time++ });
    const page = await (await fetch(url + path, { headers: { cookie: "zone=Europe%2FLondon" } })).text();
    expect(page.match(/<body.*?>/)[0]).toContain(
      `data-midnight="${Date.parse("2026-07-01T23:00Z")}" data-today="2026-07-01">`,
    );
  },
);
