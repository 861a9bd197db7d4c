import { exportsRun, tagIn } from '../../shared/script-text.ts';
import { useDesktop } from '../connection/desktop.ts';
import { Notice } from '../ui/notice.tsx';
import type { Scripts } from './use-scripts.ts';

/** What the open script needs, or why it cannot be run. */
export function ScriptNotes({ scripts, hasInput }: { scripts: Scripts; hasInput: boolean }) {
  const { run } = useDesktop();
  const { example, source, path } = scripts;
  if (example) {
    const { summary, ends, needsSample } = example;
    return (
      <Notice>
        {summary}
        {needsSample && ' It needs the sample app.'}
        {ends && (
          <>
            {' '}
            It is meant to end with <code>{ends}</code>.
          </>
        )}
      </Notice>
    );
  }
  if (source === undefined) return null;
  if (!exportsRun(source)) {
    return (
      <Notice>
        This file exports no <code>run</code>, so it cannot be run by itself. A script can import it.
      </Notice>
    );
  }
  const needs = tagIn(source, 'needs');
  const threw = run?.report?.failure?.code === 'script_error' && 'path' in run.script && run.script.path === path;
  const wantsInput = !hasInput && /\binput\b/.test(source) && (threw || tagIn(source, 'input') !== undefined);
  if (!needs && !wantsInput) return null;
  return (
    <Notice>
      {needs && <>Needs: {needs} </>}
      {wantsInput && 'It uses its input, and Input below is empty.'}
    </Notice>
  );
}
