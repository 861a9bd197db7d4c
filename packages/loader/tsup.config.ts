import { library } from '../../config/tsup.ts';

export default library(['src/index.ts', 'src/parse.ts']);
