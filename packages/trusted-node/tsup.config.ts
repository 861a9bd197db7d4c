import { library } from '../../config/tsup.ts';

export default library(['src/index.ts', 'src/worker.ts', 'src/hooks.ts'], { dts: { entry: 'src/index.ts' } });
