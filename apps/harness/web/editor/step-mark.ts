import { StateEffect, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView } from '@codemirror/view';

const setLines = StateEffect.define<readonly number[]>();
const MARK = Decoration.line({ class: 'step-line' });

/** Highlights the lines that started the chosen step. Any edit clears the mark. */
export const stepMark = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, newDoc, docChanged }) {
    const effect = effects.find((one) => one.is(setLines));
    if (effect)
      return Decoration.set(
        effect.value.map((line) => MARK.range(newDoc.line(line).from)),
        true,
      );
    return docChanged ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Scrolls to the first of them. */
export function showStep(view: EditorView, given: readonly number[] = []): void {
  const { doc } = view.state;
  const lines = [...new Set(given)].filter((line) => line >= 1 && line <= doc.lines);
  const scroll = lines.slice(0, 1).map((line) => EditorView.scrollIntoView(doc.line(line).from, { yMargin: 60 }));
  view.dispatch({ effects: [setLines.of(lines), ...scroll] });
}
