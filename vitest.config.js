import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

/** Only `unit` runs on a bare checkout. docs/architecture.md says what each of the others needs. */
const SUITES = {
  unit: "test/**/*.test.ts",
  conformance: "test/conformance/*.conformance.ts",
  integration: "test/integration/*.integration.ts",
};

export default defineConfig({
  test: {
    // Most tests wait on child processes, so even two cores can carry two files at once.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    projects: Object.entries(SUITES).map(([name, files]) => ({
      test: {
        name,
        include: [files],
        tags: [{ name: "slow", description: "Takes seconds, and is left to npm run test:slow." }],
        // Files share a process, and so its loaded and compiled code. A test leaves no global changed.
        isolate: false,
        restoreMocks: true,
        // Node reads these certificates at every start, which can take longer than a short run.
        env: name === "integration" ? {} : { NODE_EXTRA_CA_CERTS: "" },
        setupFiles: ["test/support/seed.ts"],
        // These only end a hang. Dancing Links takes minutes over some published lists.
        testTimeout: name === "conformance" ? 600_000 : 120_000,
        hookTimeout: 180_000,
      },
    })),
  },
});
