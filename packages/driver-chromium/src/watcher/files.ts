// The files of an upload come from memory. This gives them what files from a disk have, and follows their reading.
import { receive, sendText } from '../page/channel.ts';
import { expectUpload, follow } from './requests.ts';
import { begin, end, origins } from './work.ts';
import { wrap } from './wrap.ts';

const READING = 'the reading of a file';
const READER_METHODS = ['readAsArrayBuffer', 'readAsBinaryString', 'readAsDataURL', 'readAsText'];

const later = (callback: () => void) => void Promise.resolve().then(callback);
const entryOf = (file: File) => ({
  ...{ isFile: true, isDirectory: false, name: file.name, fullPath: `/${file.name}` },
  file: (callback: (file: File) => void) => later(() => callback(file)),
});
const handleOf = (file: File) => ({ kind: 'file', name: file.name, getFile: async () => file });

/** A transfer that a script has made allows no effect, and its items have no entries. Pages go by both. */
function watchDrags(): void {
  let drag = { allowed: (): boolean => false, taken: false };
  receive('drag-files', (transfer) => {
    if (!(transfer instanceof DataTransfer)) return false;
    const own = { allowed: () => transfer.dropEffect !== 'none', taken: false };
    const take = <T>(value: T) => {
      own.taken = true;
      return value;
    };
    const { files } = transfer;
    const items = [...transfer.items].map((item) => {
      const file = item.getAsFile() as File;
      return Object.assign(item, {
        getAsFile: () => take(file),
        webkitGetAsEntry: () => take(entryOf(file)),
        getAsFileSystemHandle: async () => take(handleOf(file)),
      });
    });
    Object.defineProperties(transfer, {
      files: { get: () => take(files) },
      items: { value: Object.assign(items, { clear() {} }) },
      effectAllowed: { value: 'all', writable: true },
      dropEffect: { value: 'copy', writable: true },
    });
    drag = own;
    return true;
  });
  receive('drag-allowed', () => drag.allowed());
  receive('drag-taken', () => drag.taken);
}

function watchPicker(): void {
  let expected = false;
  let asking: { resolve(handles: unknown[]): void; reject(error: Error): void } | undefined;
  receive('picker-expected', () => {
    expected = true;
  });
  wrap(window, 'showOpenFilePicker', (proceed, args) => {
    if (!expected) return proceed(args);
    expected = false;
    return new Promise((resolve, reject) => {
      asking = { resolve, reject };
      sendText('picker-asked', args[0]?.multiple ? 'multiple' : 'one');
    });
  });
  receive('picker-answer', (transfer) => {
    if (!asking || !(transfer instanceof DataTransfer)) return false;
    asking.resolve([...transfer.files].map(handleOf));
    return true;
  });
  receive('picker-closed', () => {
    asking?.reject(new DOMException('The user aborted a request.', 'AbortError'));
    [expected, asking] = [false, undefined];
  });
}

function watchReading(): void {
  // A file that is read piece by piece is not being polled, so each reading differs from the last.
  let readings = 0;
  for (const method of READER_METHODS) {
    wrap(FileReader.prototype, method, (proceed, args, reader) => {
      const result = proceed(args);
      const work = begin(READING, `${++readings}`);
      origins.set(reader, work);
      reader.addEventListener('loadend', () => end(work), { once: true });
      return result;
    });
  }
  for (const method of ['arrayBuffer', 'bytes', 'text'])
    wrap(Blob.prototype, method, (proceed, args) => follow(begin(READING, `${++readings}`), proceed(args)));
}

export function watchFiles(): void {
  receive('files-given', expectUpload);
  watchDrags();
  watchPicker();
  watchReading();
}
