import './lone-card.css';
import type { ReactNode } from 'react';
import { Brand } from '../ui/brand.tsx';

/** The layout of a page that does not own the session: a single card. */
export function LoneCard({ children }: { children: ReactNode }) {
  return (
    <main className="lone">
      <Brand />
      <div className="lone-card stack">{children}</div>
    </main>
  );
}
