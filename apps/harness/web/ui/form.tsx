import type { ReactNode } from 'react';

/** A form that stays on the page. The browser checks its fields before `onSubmit`. */
export function Form({ className, onSubmit, children }: { className: string; onSubmit(): void; children: ReactNode }) {
  return (
    <form
      className={className}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}
