import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    testTimeout: 90_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 15_000 } },
    maxWorkers: 2,
    globalSetup: "test/support/postgres.ts",
    projects: [
      { extends: true, test: { name: "sqlite", include: ["test/**/*.test.ts"], exclude: ["test/package"] } },
      // Whatever reaches the store through the service runs again on the other database.
      {
        extends: true,
        test: { name: "postgres", include: ["test/{store,service,web}/*.test.ts"], env: { TEST_DATABASE: "postgres" } },
      },
    ],
  },
});
