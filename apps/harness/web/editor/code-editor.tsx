import './editor.css';
import { unifiedMergeView } from '@codemirror/merge';
import { Annotation, Compartment, EditorState } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { type FailureMark, failureMark, showFailure } from './failure-mark.ts';
import { LANGUAGES } from './languages.ts';
import { showStep, stepMark } from './step-mark.ts';
import { theme } from './theme.ts';

const fromOutside = Annotation.define<true>();
const comparison = new Compartment();

interface Props {
  label: string;
  language: keyof typeof LANGUAGES;
  value: string;
  /** Another text, whose differences from the value are shown between its lines. */
  comparedWith?: string;
  /** Without it, the text is read-only. */
  onChange?(value: string): void;
  /** The editor marks the failure, and scrolls to it, whenever this is a different object. */
  failure?: FailureMark;
  /** The same for the lines of a step. */
  stepLines?: readonly number[];
}

/** Tab moves the focus and does not indent, so that keyboard users can leave the editor. */
export function CodeEditor({ label, language, value, comparedWith, onChange, failure, stepLines }: Props) {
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
        comparison.of([]),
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
    if (!view || comparedWith === undefined) return;
    view.dispatch({
      effects: comparison.reconfigure(unifiedMergeView({ original: comparedWith, mergeControls: false })),
    });
    return () => view.dispatch({ effects: comparison.reconfigure([]) });
  }, [view, comparedWith]);

  useEffect(() => {
    if (view) showFailure(view, failure);
  }, [view, failure]);

  useEffect(() => {
    if (view) showStep(view, stepLines);
  }, [view, stepLines]);

  return <div ref={parent} className="code-editor" data-language={language} />;
}
