// Installs what all the tests and jobs need from Debian, but for the browser, in one run of apt. It needs no build.
import { DESKTOP_APPLICATIONS, missingPackages } from '../jobs/install.mjs';
import { missingSwingPackages, missingWaylandPackages } from '../packages/driver-atspi/test/desktop-packages.mjs';
import { installDebianPackages, missingTestPackages } from './set-up.mjs';

if (process.platform === 'linux') {
  const suites = [...missingTestPackages(), ...missingWaylandPackages(), ...missingSwingPackages()];
  installDebianPackages([...new Set([...suites, ...missingPackages(DESKTOP_APPLICATIONS)])]);
}
