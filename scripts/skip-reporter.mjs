/** Names every suite that was skipped. On Linux, under CI=true, a skip fails the run, so that nothing goes untested unnoticed. */
export default class SkipReporter {
  onInit(vitest) {
    // Filtering by name marks the other tests as skipped.
    this.filtered = Boolean(vitest.config.testNamePattern);
  }

  onTestRunEnd(modules) {
    const skipped = new Set();
    for (const module of modules) {
      for (const test of module.children.allTests('skipped')) {
        skipped.add(`${module.relativeModuleId} > ${test.parent.type === 'suite' ? test.parent.fullName : test.name}`);
      }
    }
    if (this.filtered || skipped.size === 0) return;
    console.error(`Skipped:\n${[...skipped].map((name) => `  ${name}`).join('\n')}`);
    if (process.env.CI === 'true' && process.platform === 'linux') {
      console.error('CI=true, so a skipped suite is a failure.');
      process.exitCode = 1;
    }
  }
}
