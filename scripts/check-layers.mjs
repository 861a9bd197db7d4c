import { fileURLToPath } from 'node:url';
import { layerProblems } from './layers.mjs';

const problems = layerProblems(fileURLToPath(new URL('..', import.meta.url)));
console.log(problems.join('\n') || 'Every import keeps to the layer rule.');
process.exitCode = problems.length > 0 ? 1 : 0;
