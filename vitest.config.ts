import { defineConfig } from "vitest/config";

const NEED_POSTGRES = ["test/operations/{durability,servers}.test.ts", "test/promises/databases.test.ts"];

export default defineConfig({
  test: {
    testTimeout: 90_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 15_000 } },
    // Browser tests spend half their time waiting.
    maxWorkers: 4,
    // A worker goes from file to file with its modules, its browser and its pool of jobs.
    isolate: false,
    projects: [
      // Tests that lie beside the source start no database server and no browser.
      { extends: true, test: { name: "quick", include: ["src/**/*.test.ts"] } },
      {
        extends: true,
        test: { name: "sqlite", include: ["test/**/*.test.ts"], exclude: ["test/package", ...NEED_POSTGRES] },
      },
      {
        extends: true,
        test: {
          name: "postgres",
          // Whatever reaches the store through the service runs again on this database.
          include: ["test/{store,service,web}/*.test.ts", ...NEED_POSTGRES],
          env: { TEST_DATABASE: "postgres" },
          globalSetup: "test/support/postgres.ts",
        },
      },
    ],
  },
});
