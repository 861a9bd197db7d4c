import { fileURLToPath } from 'node:url';

// These lie beside or inside `dist`, into which this file is bundled.
export const SAMPLE_FOLDER = fileURLToPath(new URL('../sample/', import.meta.url));
export const SAMPLE_PAGE = new URL('../sample/index.html', import.meta.url).href;
export const EXAMPLES_FOLDER = fileURLToPath(new URL('../examples/', import.meta.url));
export const WEB_FOLDER = fileURLToPath(new URL('./web/', import.meta.url));
