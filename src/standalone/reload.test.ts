import { expect, test, vi } from "vitest";

test("a page that no reload mends is reloaded at once, and then ever less often", async () => {
  const history = { state: { draft: "ot" }, replaceState: (state) => Object.assign(history, { state }) };
  vi.stubGlobal("history", history);
  vi.stubGlobal("location", { reload: vi.resetModules });
  const reloadedAt = [];
  for (let call = 1; call <= 100; call++) {
    const before = history.state;
    (await import("./reload.ts")).reloadEverLessOften();
    if (history.state !== before) reloadedAt.push(call);
  }
  expect(reloadedAt).toEqual([1, 3, 7, 15, 31, 63]);
  expect(history.state.draft).toBe("ot");
});
