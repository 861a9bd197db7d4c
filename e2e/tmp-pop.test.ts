import { test } from 'vitest';
import { useLaunched } from './launched.ts';

const { site, open } = useLaunched();
test('x', async () => {
  const inner = site.add('<button onclick="n.textContent++">Add</button><p id=n>0</p>');
  const { run } = await open(
    `<a target=_blank href="${inner}">Link</a><button onclick="n.textContent++">Add</button><p id=n>0</p>`,
  );
  const t = async (name, b = '') => {
    await run(b);
    const s = Date.now();
    await run(`for(let i=0;i<15;i++) await press('Add')`);
    const m = Date.now();
    await run('await program.observe({includeScreenshot:true})');
    console.log(name, m - s, Date.now() - m);
  };
  await t('alone');
  await t('behind', `await press('Link')`);
  await t('popup', `await turn(await newest())`);
  await t('back', `await turn('w1')`);
  await t('closed', `await shut(await newest())`);
});
