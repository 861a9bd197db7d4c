import { driverSuite } from '@computer-exec/testing';
import { describe, test } from 'vitest';
import { openSample, TOOLKITS, useDesktop } from './fixture.ts';
import { hasDesktop } from './has-desktop.ts';

describe.skipIf(!hasDesktop)('the driver suite', () => {
  const desktop = useDesktop();

  for (const toolkit of TOOLKITS) {
    const open = async () => {
      const { driver, ask } = await openSample(desktop.env, toolkit, { widgets: false });
      return { driver, state: () => ask('state'), closeWindow: () => ask('close') };
    };
    describe(toolkit[0], () => {
      for (const { name, run } of driverSuite(open)) test(name, run);
    });
  }
});
