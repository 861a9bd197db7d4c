import type { ReactNode } from 'react';

interface Props {
  title: string;
  /** Its place in the screen's grid. */
  area: string;
  tools?: ReactNode;
  children: ReactNode;
}

export function Pane({ title, area, tools, children }: Props) {
  return (
    <section className="pane" aria-label={title} style={{ gridArea: area }}>
      <div className="pane-head">
        <h2>{title}</h2>
        {tools}
      </div>
      {children}
    </section>
  );
}

export function Card({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="card stack" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
