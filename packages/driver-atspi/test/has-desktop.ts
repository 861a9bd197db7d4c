import { missingDesktopPackages } from './desktop-packages.mjs';

/** Whether this machine has the headless desktop and every application that the tests drive. */
export const hasDesktop: boolean = process.platform === 'linux' && missingDesktopPackages().length === 0;
