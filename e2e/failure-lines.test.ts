import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { MemoryApp } from '@computer-exec/testing';
import { describe, expect, test } from 'vitest';
import { host } from './fixture.ts';

/** `/*!*\/` is on the line that fails. An action succeeds before it, and other statements follow. */
const HERE = '/*!*/';
const main = (body, top = '') => `${top}
export async function run({ context: { program }, input }) {
  const press = (label) => ({ kind: 'press', target: { label }, timeoutMs: 0 });
  await program.act(press('A'));
  let nothing;

  ${body}

  await program.observe();
}`;

const BODIES = [
  `const { item } = input; ${HERE}`,
  `const [first] = input; ${HERE}`,
  `const one = Math.abs(1),\n{ two } = nothing; ${HERE}`,
  `const { a: { b } } = { ${HERE}\na: nothing,\n};`,
  `let a;\n({ a } = nothing); ${HERE}`,
  `for (const item of input) { ${HERE}\nString(item);\n}`,
  `for (const item of 5) { ${HERE}\nString(item);\n}`,
  `for (const { a } of [null]) { ${HERE}\nString(a);\n}`,
  `for (const [a] of [[1], 2]) { ${HERE}\nString(a);\n}`,
  `for await (const item of 5) { ${HERE}\nString(item);\n}`,
  `if (String(1))\nfor (const { a } of [null]) String(a); ${HERE}`,
  `outer: for (const { a } of [null]) continue outer; ${HERE}`,
  `for (const { a } = nothing; ; ) break; ${HERE}`,
  `switch (String(1)) {\ncase '1':\nconst { a } = nothing; ${HERE}\n}`,
  `try {\nJSON.parse('{');\n} catch ({ cause: { a } }) { ${HERE}\nString(a);\n}`,
  `const all = [\nString(1),\n...nothing, ${HERE}\n];`,
  `const all = [\nString(1),\n...5, ${HERE}\n];`,
  `const a = {\nb: String(1),\nc: nothing.c, ${HERE}\n};`,
  `const a = {\nb: String(1),\nc: nothing[0], ${HERE}\n};`,
  `const a = {\nb: String(1),\nc: missing, ${HERE}\n};`,
  `const a = [1]\n.map(String)\n.nope() ${HERE}\n.map(String);`,
  `const a = [1]\n.find((n) => n > 1)\n.toFixed(); ${HERE}`,
  `const a = early; ${HERE}\nconst early = 1;`,
  `const a = 1;\na = 2; ${HERE}`,
  `const { a } = { a: 1 };\nif (a) {\na++; ${HERE}\n}`,
  `const a = 1;\nconst b = [a++]; ${HERE}\nString(b);`,
  `await new Promise((_, reject) => {\nreject('boom'); ${HERE}\n});`,
  `const a = \`\${Symbol()}\`; ${HERE}`,
  `nothing[0] = { ${HERE}\nb: String(1),\nc: String(2),\n};`,
  `const a = 1;\na = [ ${HERE}\nString(2),\n];`,
  `const a = {};\na.b = {\nc: nothing.c, ${HERE}\n};`,
  `const a = 1n + 1; ${HERE}`,
  `const a = 'a' in nothing; ${HERE}`,
  `const a = new nothing(); ${HERE}`,
  `if (nothing.a) return; ${HERE}`,
  `class A extends nothing {} ${HERE}`,
  `function take({ a }) { ${HERE}\nreturn a;\n}\ntake();`,
  `[null].map(\n({ a }) => a, ${HERE}\n);`,
  `function* all() {\nString(1);\nyield* 5; ${HERE}\n}\n[...all()];`,
  `const a = JSON.parse('{'); ${HERE}`,
  `const a = new RegExp('('); ${HERE}`,
  `const a = new Intl.NumberFormat('not a tag'); ${HERE}`,
  `eval('\\n\\nnothing.a'); ${HERE}`,
  `throw 'boom'; ${HERE}`,
  `throw{ code: 1 } ${HERE}`,
  `throw nothing; ${HERE}`,
  `if (input) return;\nelse throw String(1), 'boom'; ${HERE}`,
  `try {\nthrow 'boom';\n} catch {}\nthrow 'boom'; ${HERE}`,
  `try {\nthrow 'boom'; ${HERE}\n} finally {\ntry {\nthrow 'other';\n} catch {}\n}`,
  `try {\nnothing.a; ${HERE}\n} catch (error) {\nthrow error;\n}`,
  `await Promise.reject('boom'); ${HERE}`,
  `class Mine extends Error {\nconstructor() {\nsuper('Mine.');\n}\n}\nclass Sub extends Mine {}\nthrow new Sub(); ${HERE}`,
  `throw new Error('Quoted:\\n    at run (main.ts:1:1)\\n    at /main.ts:1:1'); ${HERE}`,
  `(async () => {\nawait 1;\nthrow 'late'; ${HERE}\n})();`,
  `const again = () => [again()]; ${HERE}\nagain();`,
  `await program.act(press('Z')); ${HERE}`,
  `program.act(press('Z')); ${HERE}`,
  `program.act(press('Z')); ${HERE}\nreturn;`,
  `program.act(press('Z')); ${HERE}\nawait program.act(press('B'));`,
  `await Promise.all([\nprogram.act(press('B')),\nprogram.act(press('Z')), ${HERE}\n]);`,
  `await program.act({ ${HERE}\nkind: 'press',\ntarget: { label: String('Z') },\ntimeoutMs: 0,\n});`,
  `await program.act(press('Lost')); ${HERE}`,
  `await program.waitFor({ label: 'Z' }, { timeoutMs: 0 }); ${HERE}`,
  `for (;;) program.sleep(1000); ${HERE}`,
];

const HELPERS = [
  `export function help(input) {\nString(1);\n\nconst { item } = input; ${HERE}\n}`,
  `export function help() {\n\nthrow 'boom'; ${HERE}\n}`,
  `export function help(input, program) {\n\nprogram.act({ kind: 'press', target: { label: 'Z' }, timeoutMs: 0 }); ${HERE}\n}`,
  `String(1);\n\nexport const { help } = undefined; ${HERE}`,
  `export const help = 1;\n\nthrow 'early'; ${HERE}`,
  `export function help() {\n\nconst = 1; ${HERE}\n}`,
];

const lineOf = (source) => source.split('\n').findIndex((line) => line.includes(HERE)) + 1;

describe.each([
  ['restricted', false],
  ['trusted', true],
])('a %s script', (_kind, trusted) => {
  /** Runs each set of files, and gives the place that a model is told of, beside the place that is marked. */
  async function places(cases) {
    const lost = () => {
      throw new Error('The application hung up.');
    };
    const elements = [...'AB'].map((label) => ({ role: 'button', label }));
    const app = new MemoryApp({ elements: [...elements, { role: 'button', label: 'Lost', onPress: lost }] });
    const { root, call } = await host({ trusted, app });
    const [told, marked] = [{}, {}];
    for (const [name, files] of cases) {
      for (const [file, source] of Object.entries(files)) {
        await writeFile(path.join(root, file), source);
        if (source.includes(HERE)) marked[name] = `${file}:${lineOf(source)}`;
      }
      const { text } = await call('computer_exec', { scriptPath: 'main.ts', trusted, show: 'none' });
      told[name] = / (\S+:\d+):\d+/.exec(text)?.[1] ?? text.split('\n')[0];
      await call('computer_state');
    }
    return { told, marked };
  }

  test('is told the line that failed', { timeout: 180_000 }, async () => {
    const { told, marked } = await places(BODIES.map((body) => [body, { 'main.ts': main(body) }]));
    expect(told).toEqual(marked);
  });

  test('runs as it is written, where a line is noted', async () => {
    const { run, fail } = await host({ trusted });
    const { result } = await run(`const seen = []; const n = 0
      { let n = 1
        n++
        n += 2
        ;(seen).push(n)
        const named = () => { n = () => {}; return n.name }; seen.push(named()) }
      if (n) for (const x of [1]) seen.push('no'); else seen.push('else')
      a: for (const [x] of [[1], [2]]) for (const y in { p: 1, q: 1 }) { seen.push(x + y); continue a }
      let p, q; [p, q] = [1, 2]; ({ p, q = 5 } = { p: q }); seen.push(p, q, ...'ab')
      try { throw{ code: 7 }} catch ({ code }) { seen.push(code) }
      try { throw 1, 2 } catch (last) { seen.push(last) }
      seen.push(await Promise.reject(...['spread']).catch((reason) => reason))
      return seen`);
    expect(result).toEqual([4, 'n', 'else', '1p', '2p', 2, 5, 'a', 'b', 7, 2, 'spread']);
    const body = 'const { a } = {}; for (const b of [1]) String(b); missing;';
    expect((await fail(body)).location).toMatchObject({ line: 3, column: body.indexOf('missing') + 1 });
  });

  test('ends a statement with no semicolon where it ended before', async () => {
    const { run } = await host({ trusted });
    const { result } = await run(`const seen = [], on = {}; { const n = 0 } let n = 0
      n++
      [1].forEach((x) => seen.push(x))
      on.a = () => {
      } // A comment.
      (seen).push(2)
      on.b = async () => {
      }
      [3].map((x) => seen.push(x))
      if (!n) throw () => {}
      (seen).push(4)
      const m = n++
      \`\${seen.push(5)}\`
      class Fields { a = n++
        ['b'] = 6 }
      if (!n) n++
      else try { n++ } catch ({ message }) {}
      return [...seen, new Fields().b, m, -n++ * 2, n]`);
    expect(result).toEqual([1, 2, 3, 4, 5, 6, 1, -8, 5]);
  });

  test.each(['ts', 'mjs'])('is told the line in a .%s helper', { timeout: 60_000 }, async (type) => {
    const entry = main('await help(input, program);', `import { help } from './helper.${type}';`);
    const { told, marked } = await places(
      HELPERS.map((source) => [source, { 'main.ts': entry, [`helper.${type}`]: source }]),
    );
    expect(told).toEqual(marked);
  });
});
