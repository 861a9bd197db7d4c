import './lone-card.css';
import type { ReactNode } from 'react';
import { Brand } from '../ui/brand.tsx';

/** The whole page, whenever it is not the Desktop. */
export function LoneCard({ children }: { children: ReactNode }) {
  return (
    <main className="lone">
      <Brand />
      <div className="lone-card stack">{children}</div>
    </main>
  );
}
