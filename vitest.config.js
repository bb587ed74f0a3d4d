import { defineConfig } from "vitest/config";

/** Only `unit` runs on a bare checkout. The README says what each of the others needs. */
const SUITES = {
  unit: "test/**/*.test.ts",
  conformance: "test/conformance/*.conformance.ts",
  integration: "test/integration/*.integration.ts",
};

export default defineConfig({
  test: {
    projects: Object.entries(SUITES).map(([name, files]) => ({
      test: {
        name,
        include: [files],
        setupFiles: ["test/support/seed.ts"],
        testTimeout: 120_000,
        hookTimeout: 180_000,
      },
    })),
  },
});
