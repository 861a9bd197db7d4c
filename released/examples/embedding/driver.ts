import {
  assertStillActionable,
  type ComputerUseDriver,
  type ComputerUseElement,
  ComputerUseError,
} from '@computer-exec/program-api';

export function lampDriver(lamp: { id: string; on: boolean; toggle(): Promise<void> }): ComputerUseDriver {
  const about = { applicationName: 'Lamp', bundleId: 'lamp', windowTitle: 'Desk lamp' };
  const power = (): ComputerUseElement => {
    return {
      ref: 'power',
      role: 'switch',
      label: 'Power',
      checked: lamp.on,
      enabled: true,
      secure: false,
      actions: ['press'],
    };
  };
  return {
    describe: async () => ({ id: `lamp:${lamp.id}`, ...about }),
    observe: async () => ({ generation: '1', ...about, elements: [power()] }),
    screenshot: () => Promise.reject(new ComputerUseError('observation_failed', 'A lamp has no picture.')),
    async act({ action, element, beforeSend }) {
      assertStillActionable(element, power());
      if (action.kind !== 'press') throw new ComputerUseError('not_actionable', 'The switch takes only press.');
      beforeSend(); // With no await between this and the input.
      await lamp.toggle();
    },
  };
}
