import journeys from '../../web/playwright.config';

export default {
  ...journeys,
  testDir: '.',
  testMatch: '*.bench.ts',
  outputDir: '../../web/test-results',
  workers: 1,
};
