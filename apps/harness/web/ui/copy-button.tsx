import { Check, Copy, X } from 'lucide-react';
import { useState } from 'react';
import { Button } from './button.tsx';

const ICONS = { '': Copy, Copied: Check, 'Could not copy. Select the text instead.': X };

export function CopyButton({ what, text }: { what: string; text: string }) {
  const [outcome, setOutcome] = useState<keyof typeof ICONS>('');
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome('Copied');
    } catch {
      setOutcome('Could not copy. Select the text instead.');
    }
    setTimeout(() => setOutcome(''), 1500);
  }
  return (
    <>
      <Button tone="quiet" icon={ICONS[outcome]} label={`Copy ${what}`} onPress={copy} />
      <span role="status" className="unseen">
        {outcome}
      </span>
    </>
  );
}
