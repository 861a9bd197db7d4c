import { launchChromium } from '@computer-exec/driver-chromium';
import { createLocalSession } from '@computer-exec/grants';
import { createComputerTools } from '@computer-exec/tool';
import { askThePerson } from './confirmer.ts';

const session = createLocalSession({ confirm: askThePerson });
const driver = await launchChromium({ url: 'http://localhost:3000' });
await session.request(driver, { durationMs: 5 * 60_000 });
const { tools, close } = createComputerTools({ client: session.client, scriptRoot: 'scripts' });
// Give each tool's name, description, inputSchema and execute to your agent. When it is done:
console.log(tools.map(({ name }) => name));
await Promise.all([close(), driver.close()]);
