import { StateEffect, StateField, type Text } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, WidgetType } from '@codemirror/view';

export interface FailureMark {
  line: number;
  column: number;
  message: string;
}

class Message extends WidgetType {
  readonly #text: string;

  constructor(text: string) {
    super();
    this.#text = text;
  }

  override toDOM(): HTMLElement {
    return Object.assign(document.createElement('div'), { className: 'failure-message', textContent: this.#text });
  }
}

const setMark = StateEffect.define<FailureMark | undefined>();

const lineOf = (doc: Text, mark: FailureMark) => doc.line(Math.max(1, Math.min(doc.lines, mark.line)));

function decorate(doc: Text, mark: FailureMark | undefined): DecorationSet {
  if (!mark) return Decoration.none;
  const { from, to } = lineOf(doc, mark);
  return Decoration.set([
    Decoration.line({ class: 'failure-line' }).range(from),
    Decoration.widget({ widget: new Message(mark.message), block: true, side: 1 }).range(to),
  ]);
}

/** Highlights the line that a run failed on, with the message below it. Any edit clears the mark. */
export const failureMark = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, newDoc, docChanged }) {
    const effect = effects.find((one) => one.is(setMark));
    if (effect) return decorate(newDoc, effect.value);
    return docChanged ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});

export function showFailure(view: EditorView, mark: FailureMark | undefined): void {
  view.dispatch({ effects: setMark.of(mark) });
  if (!mark) return;
  const { from, to } = lineOf(view.state.doc, mark);
  const anchor = Math.min(to, from + Math.max(0, mark.column - 1));
  // Do not move the caret while the editor has the focus: the person may be typing.
  const selection = view.hasFocus ? undefined : { anchor };
  view.dispatch({ selection, effects: EditorView.scrollIntoView(from, { y: 'center' }) });
}
