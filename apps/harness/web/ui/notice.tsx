import { CircleAlert, CircleCheck, Hourglass, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ApiError } from '../../shared/protocol.ts';

const ICONS = { info: Info, waiting: Hourglass, success: CircleCheck, warning: TriangleAlert, danger: CircleAlert };

interface Props {
  tone?: keyof typeof ICONS;
  title?: string;
  code?: string;
  children?: ReactNode;
  actions?: ReactNode;
}

export function Notice({ tone = 'info', title, code, children, actions }: Props) {
  const Icon = ICONS[tone];
  return (
    <div className="notice" data-tone={tone}>
      <Icon />
      <div className="notice-text">
        {title && <strong>{title} </strong>}
        {code && <code className="notice-code">{code}</code>} {title ? <div>{children}</div> : children}
      </div>
      {actions && <div className="row wrap">{actions}</div>}
    </div>
  );
}

/** Announces a failed call, and shows nothing when there is none. */
export function Problem({ of, actions }: { of: ApiError | undefined; actions?: ReactNode }) {
  if (!of) return null;
  return (
    <div role="alert">
      <Notice tone="danger" actions={actions}>
        {of.message} <code className="muted">{of.code}</code>
      </Notice>
    </div>
  );
}
