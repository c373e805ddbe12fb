import { defineConfig } from "vitest/config";

// Apart from the other tests, as an install may compile the database driver.
export default defineConfig({
  test: { include: ["test/package/*.test.ts"], testTimeout: 60_000, hookTimeout: 900_000 },
});
