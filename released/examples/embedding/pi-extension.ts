import { attachAtspi } from '@computer-exec/driver-atspi';
import { launchChromium } from '@computer-exec/driver-chromium';
import { createPiExtension } from '@computer-exec/hosts/pi';

// In Pi: /computer grant http://localhost:3000 --minutes 10
export default createPiExtension({
  open: (target, signal) =>
    /^https?:\/\//.test(target)
      ? launchChromium({ url: target, headed: true, signal })
      : attachAtspi({ windowTitle: target, signal }),
});
