// Plain JavaScript, because `npm test` reads it to decide what to install.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';

const foldersOf = (list) => list.split(path.delimiter).filter(Boolean);
export const program = (name) =>
  foldersOf(process.env.PATH ?? '').some((folder) => existsSync(path.join(folder, name)));
const data = (...names) => names.some((name) => existsSync(path.join('/usr/share', name)));

/** The system's own Python, since a virtual environment does not see the distribution's modules. */
const python = (code) => spawnSync('/usr/bin/python3', ['-c', code], { stdio: 'ignore' }).status === 0;
const gtk = (version) => python(`import gi; gi.require_version('Gtk', '${version}')`);

/** Takes whether each package is present, and gives the names of those that are not. */
export const lacking = (present) => Object.keys(present).filter((name) => !present[name]);

/** The Debian packages that a headless desktop needs and this machine lacks. */
export function missingHeadlessPackages() {
  return lacking({
    xvfb: program('Xvfb'),
    dbus: program('dbus-daemon') && program('dbus-send'),
    'at-spi2-core': data('dbus-1/services/org.a11y.Bus.service'),
    openbox: program('openbox'),
    'fonts-dejavu-core': data(
      'fonts/truetype/dejavu/DejaVuSans.ttf',
      'fonts/dejavu-sans-fonts/DejaVuSans.ttf',
      'fonts/TTF/DejaVuSans.ttf',
    ),
  });
}

/** The Debian packages that the desktop's tests need and this machine lacks. */
export function missingDesktopPackages() {
  const [gtk3, gtk4] = [gtk('3.0'), gtk('4.0')];
  const present = {
    mousepad: program('mousepad'),
    xdotool: program('xdotool'),
    zenity: program('zenity'),
    'gtk-3-examples': program('gtk3-widget-factory'),
    'gnome-calculator': program('gnome-calculator'),
    featherpad: program('featherpad'),
    'python3-gi': gtk3 || gtk4 || python('import gi'),
    'gir1.2-gtk-3.0': gtk3,
    'gir1.2-gtk-4.0': gtk4,
    'python3-pyqt5': python('import PyQt5.QtCore'),
  };
  return [...missingHeadlessPackages(), ...lacking(present)];
}

/** What the suite on Wayland needs besides. `npm test` does not install it. */
export const missingWaylandPackages = () =>
  lacking({
    weston: program('weston'),
    mutter: program('mutter'),
    xwayland: program('Xwayland'),
    'x11-utils': program('xprop'),
    qtwayland5: python(
      'import glob, sys; from PyQt5.QtCore import QLibraryInfo as L; sys.exit(not glob.glob(L.location(L.PluginsPath) + "/platforms/*wayland*"))',
    ),
  });

/** Whether `java` can run a source file, which takes the compiler, and open a window, which a headless build cannot. */
function hasDesktopJdk() {
  const { stderr } = spawnSync('java', ['-XshowSettings:properties', '-version'], { encoding: 'utf8' });
  const home = stderr?.match(/java\.home = (.*)/)?.[1];
  return home !== undefined && ['bin/javac', 'lib/libawt_xawt.so'].every((file) => existsSync(path.join(home, file)));
}

/** `npm test` does not install it. */
export const missingFirefoxPackages = () => lacking({ 'firefox-esr': program('firefox-esr') });

/** What the suite on Swing needs besides. `npm test` does not install it. The wrapper runs `xprop`. */
export const missingSwingPackages = () =>
  lacking({
    'default-jdk': hasDesktopJdk(),
    'libatk-wrapper-java-jni': data('java/java-atk-wrapper.jar'),
    'x11-utils': program('xprop'),
  });

/** What the suite on LibreOffice needs besides. `npm test` does not install it. */
export const missingLibreOfficePackages = () =>
  lacking({
    'libreoffice-calc': program('localc'),
    'libreoffice-writer': program('lowriter'),
    'libreoffice-gtk3': existsSync('/usr/lib/libreoffice/program/libvclplug_gtk3lo.so'),
  });
