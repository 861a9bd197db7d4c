import { library } from '../../config/tsup.ts';

export default library(['src/index.ts', 'src/guest.ts', 'src/matching.ts', 'src/worker.ts']);
