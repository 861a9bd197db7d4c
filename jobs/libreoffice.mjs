// What Calc and Writer share: their settings, and flat OpenDocument files, which are plain XML.
import { writeFile } from 'node:fs/promises';
import { desktopFor } from './desktop.mjs';

const SETTINGS = {
  'Office.Common/Misc': { FirstRun: false, ShowTipOfTheDay: false },
  'Office.Common/Save/Document': { WarnAlienFormat: false },
  // A newer version than any, so that no bar tells what is new.
  'Setup/Product': { ooSetupLastVersion: '99.0' },
  'Office.Recovery/RecoveryInfo': { Enabled: false },
};

const settingItems = Object.entries(SETTINGS).flatMap(([group, values]) =>
  Object.entries(values).map(
    ([name, value]) =>
      `<item oor:path="/org.openoffice.${group}"><prop oor:name="${name}" oor:op="fuse"><value>${value}</value></prop></item>`,
  ),
);

const NAMESPACES = ['office', 'table', 'text']
  .map((name) => `xmlns:${name}="urn:oasis:names:tc:opendocument:xmlns:${name}:1.0"`)
  .join(' ');

/** Writes a `spreadsheet` or a `text` with this body, and starts a desktop to open it on. */
export async function openDocument(file, kind, body) {
  await writeFile(
    file,
    `<?xml version="1.0" encoding="UTF-8"?>
<office:document ${NAMESPACES} office:version="1.3" office:mimetype="application/vnd.oasis.opendocument.${kind}">
<office:body><office:${kind}>${body}</office:${kind}></office:body></office:document>`,
  );
  const desktop = await desktopFor(['soffice', file], {
    '.config/libreoffice/4/user/registrymodifications.xcu': `<?xml version="1.0" encoding="UTF-8"?>
<oor:items xmlns:oor="http://openoffice.org/2001/registry">${settingItems.join('\n')}</oor:items>`,
  });
  return { ...desktop, file };
}

/** The elements of one name, which must not nest, each with its content and a way to read its attributes. */
export function elementsOf(xml, name) {
  const found = xml.matchAll(new RegExp(`<${name}((?:\\s[^>]*?)?)(?:/>|>(.*?)</${name}>)`, 'gs'));
  return [...found].map(([, attributes, content = '']) => ({
    content,
    attribute: (key) => attributes.match(new RegExp(`\\s${key}="([^"]*)"`))?.[1],
  }));
}

export const textOf = (xml) => xml.replaceAll('<text:s/>', ' ').replace(/<[^>]*>/g, '');
