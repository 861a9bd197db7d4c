import { rmSync } from 'node:fs';
import path from 'node:path';
import { installAndBuild, pnpm } from './set-up.mjs';
import { packArguments, ROOT } from './workspace.mjs';

installAndBuild();
rmSync(path.join(ROOT, 'tarballs'), { recursive: true, force: true });
pnpm(...packArguments('tarballs'));
