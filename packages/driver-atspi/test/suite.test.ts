import { ACTION_KINDS } from '@computer-exec/program-api';
import { actionSuite, driverSuite } from '@computer-exec/testing';
import { describe, test } from 'vitest';
import { openSample, TOOLKITS, useDesktop } from './fixture.ts';
import { hasDesktop } from './has-desktop.ts';

describe.skipIf(!hasDesktop)('the driver suite', () => {
  const desktop = useDesktop();

  for (const toolkit of TOOLKITS) {
    const opener = (widgets) => async () => {
      const { driver, ask, end } = await openSample(desktop.env, toolkit, { widgets });
      const moreState = async () => ({
        hovers: (await ask('log')).filter((line) => line === 'hover').length,
        drops: (await ask('log')).filter((line) => line === 'drop').length,
        size: (await ask('widgets')).size,
      });
      return { driver, state: () => ask('state'), moreState, closeWindow: () => ask('close'), dispose: end };
    };
    describe(toolkit[0], () => {
      for (const { name, run } of [
        ...driverSuite(opener(false)),
        ...actionSuite(opener(true), [...ACTION_KINDS, 'drag']),
      ])
        test(name, run);
    });
  }
});
