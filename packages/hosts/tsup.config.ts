import { library } from '../../config/tsup.ts';

export default library({ mcp: 'src/mcp/index.ts', 'ai-sdk': 'src/ai-sdk.ts', pi: 'src/pi.ts' });
