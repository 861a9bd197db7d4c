// The page of a saved recording.
import './base.css';
import { createRoot } from 'react-dom/client';
import { blobId, RECORDING_ID, type RecordingData } from '../shared/format.ts';
import { useReplay } from './replay.ts';
import { unpack } from './unpack.ts';
import { Viewer } from './viewer.tsx';
import { titleOf } from './words.ts';

const blockOf = (id: string) => document.getElementById(id)?.textContent ?? '';

/** The viewer starts before the blobs have been parsed. One is whole once something follows it. */
async function load(blobs: number[]): Promise<string> {
  const isWhole = (blob: number) => document.getElementById(blobId(blob))?.nextSibling;
  while (document.readyState === 'loading' && !blobs.every(isWhole)) await new Promise((next) => setTimeout(next, 20));
  return blobs.every(isWhole) ? btoa(blobs.map((blob) => atob(blockOf(blobId(blob)))).join('')) : '';
}

function Saved({ recording }: { recording: RecordingData }) {
  const replay = useReplay(recording, load);
  return (
    <main className="replay-page">
      <Viewer replay={replay} />
    </main>
  );
}

const root = createRoot(document.getElementById('root') ?? document.body);
unpack<RecordingData>(blockOf(RECORDING_ID)).then(
  (recording) => {
    document.title = `${titleOf(recording)} · recording`;
    root.render(<Saved recording={recording} />);
  },
  () => root.render(<p className="padded">This recording is damaged, and cannot be shown.</p>),
);
