import './editor.css';
import { Annotation, EditorState } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { type FailureMark, failureMark, showFailure } from './failure-mark.ts';
import { LANGUAGES } from './languages.ts';
import { showStep, stepMark } from './step-mark.ts';
import { theme } from './theme.ts';

const fromOutside = Annotation.define<true>();

interface Props {
  label: string;
  language: keyof typeof LANGUAGES;
  value: string;
  /** Without it, the text is read-only. */
  onChange?(value: string): void;
  /** The editor marks the failure, and scrolls to it, whenever this is a different object. */
  failure?: FailureMark;
  /** The same for the lines of a step. */
  stepLines?: readonly number[];
}

/** Tab moves the focus and does not indent, so that keyboard users can leave the editor. */
export function CodeEditor({ label, language, value, onChange, failure, stepLines }: Props) {
  const parent = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<EditorView>();
  const readOnly = !onChange;
  const onEdit = useEffectEvent((text: string) => onChange?.(text));
  const currentValue = useEffectEvent(() => value);

  useLayoutEffect(() => {
    const created = new EditorView({
      parent: parent.current ?? undefined,
      doc: currentValue(),
      extensions: [
        LANGUAGES[language],
        theme,
        failureMark,
        stepMark,
        EditorState.readOnly.of(readOnly),
        EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          if (docChanged && !transactions.some((one) => one.annotation(fromOutside))) onEdit(state.doc.toString());
        }),
      ],
    });
    setView(created);
    return () => created.destroy();
  }, [label, language, readOnly]);

  useLayoutEffect(() => {
    if (!view || view.state.doc.toString() === value) return;
    view.dispatch({
      changes: { from: 0, to: view.state.doc.length, insert: value },
      annotations: fromOutside.of(true),
    });
  }, [view, value]);

  useEffect(() => {
    if (view) showFailure(view, failure);
  }, [view, failure]);

  useEffect(() => {
    if (view) showStep(view, stepLines);
  }, [view, stepLines]);

  return <div ref={parent} className="code-editor" data-language={language} />;
}
