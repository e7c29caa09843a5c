import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

// The limits only catch a hang: no test asserts speed.
const patience = { testTimeout: 600_000, hookTimeout: 600_000 };

const SLOW = '**/*.slow.test.ts';

export default defineConfig({
  test: {
    // Vitest would leave a core free, which on two cores doubles the time.
    maxWorkers: Math.max(2, Math.floor(availableParallelism() / 2)),
    projects: [
      {
        test: {
          name: 'unit',
          include: ['{packages/*,site,scripts}/test/**/*.test.ts'],
          exclude: ['packages/element/test/browser/**', SLOW],
          ...patience,
        },
      },
      { test: { name: 'pages', include: ['e2e/{element,site}/**/*.test.ts'], exclude: [SLOW], ...patience } },
      { test: { name: 'slow', include: [SLOW], ...patience } },
      { test: { name: 'install', include: ['e2e/install/*.test.ts'], ...patience } },
    ],
  },
});
