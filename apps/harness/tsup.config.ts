import { library } from '../../config/tsup.ts';

export default library(['src/cli.ts'], { dts: false });
