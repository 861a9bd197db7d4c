import { oneLine } from '@computer-exec/utils';
import { FileCode, FilePlus, FlaskConical, RefreshCw } from 'lucide-react';
import { useState } from 'react';
import { Header, ListBox, ListBoxItem, ListBoxSection, type Selection } from 'react-aria-components';
import type { Runnable } from '../../shared/protocol.ts';
import { scriptOf } from '../../shared/source-text.ts';
import { useDesktop } from '../connection/desktop.ts';
import { Button } from '../ui/button.tsx';
import { scriptPath } from '../ui/format.ts';
import { LineForm } from '../ui/line-form.tsx';
import { Problem } from '../ui/notice.tsx';
import { Pane } from '../ui/pane.tsx';
import type { Scripts } from './use-scripts.ts';

const FIRST_LINES = [
  'const { windowTitle, elements } = await program.observe();',
  "logger.info('Looking at', windowTitle);",
  'return { input, elements: elements.length };',
];

const depthOf = (path: string) => Math.min(2, path.split('/').length);

const keyOf = (script: Runnable) => ('path' in script ? `path:${script.path}` : `example:${script.example}`);

export function ScriptList({ scripts }: { scripts: Scripts }) {
  const { call, state } = useDesktop();
  const { list, unsaved, opened } = scripts;
  const [naming, setNaming] = useState(false);
  // List unsaved drafts too, even if their files have been deleted.
  const paths = [...new Set([...(list?.paths ?? []), ...unsaved])].sort((a, b) => depthOf(a) - depthOf(b));
  const helpers = new Set(list?.helpers);
  const examples = list?.examples ?? [];
  const { root } = state.host;

  async function create(name: string) {
    const path = scriptPath(name);
    const source = scriptOf(path, 'context: { program }, input, logger', FIRST_LINES);
    scripts.adopt(await call('saveScript', { path, source }));
    setNaming(false);
  }
  function onSelect(keys: Selection) {
    const all = [...paths.map((path) => ({ path })), ...examples.map(({ id }) => ({ example: id }))];
    const script = all.find((one) => keys !== 'all' && keys.has(keyOf(one)));
    if (script) scripts.open(script);
  }

  const section = (title: string, files: string[]) =>
    files.length > 0 && (
      <ListBoxSection>
        <Header className="script-group caption clip">
          <span title={root}>{title}</span>
        </Header>
        {files.map((path) => (
          <ListBoxItem key={path} id={keyOf({ path })} textValue={path} className="script row">
            <FileCode />
            <span className="clip grow" title={path}>
              {oneLine(path)}
            </span>
            {unsaved.includes(path) && <span role="img" aria-label="unsaved" className="dot" data-tone="warning" />}
          </ListBoxItem>
        ))}
      </ListBoxSection>
    );
  const tools = (
    <div className="script-tools grow">
      <Button tone="quiet" icon={RefreshCw} label="Refresh the scripts" onPress={scripts.refresh} />
      <Button tone="quiet" icon={FilePlus} label="New script" onPress={() => setNaming(!naming)} />
    </div>
  );
  return (
    <Pane title="Scripts" area="scripts" tools={tools}>
      {naming && (
        <div className="new-script">
          <LineForm label="Name of the new script" placeholder="name.ts" action="Create" autoFocus onSubmit={create} />
        </div>
      )}
      <Problem of={scripts.listProblem} />
      {list && paths.length === 0 && (
        <p className="muted padded">The root has no scripts yet. Make a new one, or record one under Inspect.</p>
      )}
      <ListBox
        className="scroll"
        aria-label="Scripts"
        selectionMode="single"
        disallowEmptySelection
        selectedKeys={opened ? [keyOf(opened)] : []}
        onSelectionChange={onSelect}
      >
        {section(
          `${root.split(/[\\/]/).findLast(Boolean)}/`,
          paths.filter((path) => !helpers.has(path)),
        )}
        <ListBoxSection>
          <Header className="script-group caption">Examples</Header>
          {examples.map(({ id, title, summary }) => (
            <ListBoxItem key={id} id={keyOf({ example: id })} textValue={title} className="script row">
              <FlaskConical />
              <span className="clip" title={summary}>
                {title}
              </span>
            </ListBoxItem>
          ))}
        </ListBoxSection>
        {section(
          'Helpers and other files',
          paths.filter((path) => helpers.has(path)),
        )}
      </ListBox>
      {list?.truncated && <p className="pane-foot muted">There are more scripts. Serve a smaller root to see them.</p>}
    </Pane>
  );
}
