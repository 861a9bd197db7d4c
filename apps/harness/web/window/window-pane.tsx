import './window.css';
import { describeElement } from '@computer-exec/program-api';
import { oneLine } from '@computer-exec/utils';
import { AppWindow, Hourglass, ImageOff } from 'lucide-react';
import { use } from 'react';
import { useDesktop } from '../connection/desktop.ts';
import { GoToContext } from '../shell/screens.ts';
import { Button } from '../ui/button.tsx';
import { Empty } from '../ui/empty.tsx';
import { Notice, Problem } from '../ui/notice.tsx';
import { Pane } from '../ui/pane.tsx';
import { AddressBar } from './address-bar.tsx';
import { type Marks, Picture } from './picture.tsx';
import { sizeOf } from './png.ts';
import type { LiveWindow } from './use-live-window.ts';

type Props = Marks & { live: LiveWindow };

const ADVICE: Record<string, string> = {
  outside_grant: 'Press Back, or grant the URL anew with that site under “Other origins”.',
};

export function WindowPane(props: Props) {
  const { observation, problem, watcher } = props.live;
  const isTab = useDesktop().state.session.grant?.target.origins !== undefined;
  const marked = observation?.elements.find(({ ref }) => ref === (props.pointed ?? props.chosen));
  const tools = observation && (
    <>
      <span className="muted clip">{oneLine(observation.windowTitle)}</span>
      <code className="marked clip grow">{marked && describeElement(marked)}</code>
      <span className="badge" data-tone="success">
        Live
      </span>
    </>
  );
  return (
    <Pane title="Window" area="window" tools={tools}>
      {isTab && watcher && <AddressBar observation={observation} watcher={watcher} />}
      <Problem of={problem} />
      {observation?.notices && observation.notices.length > 0 && (
        <div role="alert">
          <Notice tone="warning">{observation.notices.map(oneLine).join('\n')}</Notice>
        </div>
      )}
      <Content {...props} />
      {observation?.downloads && observation.downloads.length > 0 && (
        <p role="status" className="pane-foot small clip">
          Downloads:{' '}
          {observation.downloads
            .map(({ name, state }) => `${oneLine(name)} (${state})`)
            .toReversed()
            .join(', ')}
        </p>
      )}
    </Pane>
  );
}

function Content({ live: { observation, screenshotError, problem }, ...marks }: Props) {
  const { grant } = useDesktop().state.session;
  const goTo = use(GoToContext);
  if (!grant || problem) {
    const action = <Button onPress={() => goTo('grant')}>Grant a window</Button>;
    const advice = ADVICE[problem?.code ?? ''] ?? 'It will show again as soon as it can be.';
    return (
      <Empty icon={AppWindow} title={grant ? 'The window cannot be read' : 'No window is granted'} action={action}>
        {grant ? advice : 'It appears here, live, for as long as a grant lasts.'}
      </Empty>
    );
  }
  if (!observation) return <Empty icon={Hourglass} title="Reading the window…" />;
  const { screenshot, elements } = observation;
  if (screenshot && sizeOf(screenshot).width > 1)
    return <Picture screenshot={screenshot} elements={elements} {...marks} />;
  return (
    <Empty icon={ImageOff} title="There is no picture">
      {screenshotError ?? 'This application draws nothing. Its elements can still be inspected and acted on.'}
    </Empty>
  );
}
