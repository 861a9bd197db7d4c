import type { Caret } from '../page/act/typing.ts';
import { expectInput, sendGuarded } from './guarded.ts';
import { dispatchKey, reachByKeys } from './keyboard.ts';
import type { Subject } from './subject.ts';

/** A longer text is put in a line at a time, since each key takes some milliseconds. */
const MAX_KEYS = 400;

const segmenter = new Intl.Segmenter();

/** What is sent as one input each: a key, or a piece of text. */
function piecesOf(text: string, { takesText, takesLines }: Caret): string[] {
  if (takesLines) return [text];
  if (takesText && text.length > MAX_KEYS) return text.split(/(\n)/).filter(Boolean);
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

function dispatch(subject: Subject, piece: string): Promise<unknown> {
  if (piece === '\n') return dispatchKey(subject, { key: 'Enter', modifiers: [] });
  if (/^\P{C}$/u.test(piece)) return dispatchKey(subject, { key: piece, modifiers: [] });
  return subject.operation.send('Input.insertText', { text: piece });
}

/** Types at the caret. It stops if the focus leaves the element, so that no key goes to another. */
export async function typeAtCaret(subject: Subject, given: string): Promise<void> {
  const { attempt, id } = subject;
  const text = given.replace(/\r\n?/g, '\n');
  const [caret] = await reachByKeys(subject, ['placeCaret', id]);
  if (text === '') return attempt.steps.done();
  const pieces = piecesOf(text, caret);
  let typed = 0;
  const stopped = (why: string) => new Error(`${why} after ${typed} of ${text.length} characters.`);
  for (const piece of pieces) {
    const arrival = expectInput(subject);
    const kind = piece === '\n' ? 'key' : typed === 0 ? 'text' : 'character';
    const [focused] = await attempt.approach(() => subject.run([['guardNextKey', id, kind]]));
    if (!focused) throw typed === 0 ? attempt.steps.refusal('does not keep the focus') : stopped('It lost the focus');
    const isLast = typed + piece.length === text.length;
    // Outside an editor, Enter sends what was typed, and the page may then clear the field.
    const submits = piece === '\n' && !caret.isEditor;
    const send = () => dispatch(subject, piece);
    const awaits = isLast || submits ? 'drawing' : undefined;
    const { verdict } = await sendGuarded(subject, { role: isLast ? 'deliver' : 'prepare', arrival, send, awaits });
    if (verdict === 'held' && typed === 0) throw attempt.steps.heldBack();
    if (verdict === 'held' || verdict === undefined) {
      attempt.steps.notTaken();
      throw stopped('It took no more');
    }
    typed += piece.length;
    if (submits && !isLast && !attempt.quiet) await attempt.settling.wait(attempt.signal);
  }
}
