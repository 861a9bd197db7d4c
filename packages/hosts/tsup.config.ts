import { readFileSync } from 'node:fs';
import { library } from '../../config/tsup.ts';
import { scriptContract } from './script-contract.ts';

// As text in the code, so that a bundled host still has them.
const define = {
  CONTRACT_SOURCE: JSON.stringify(scriptContract()),
  EXAMPLE_SOURCE: JSON.stringify(readFileSync('src/mcp/example.ts', 'utf8')),
  PACKAGE_VERSION: JSON.stringify(JSON.parse(readFileSync('package.json', 'utf8')).version),
};

export default library({ mcp: 'src/mcp/index.ts', 'ai-sdk': 'src/ai-sdk.ts', pi: 'src/pi.ts' }, { define });
