import { Switch } from 'react-aria-components';

interface Props {
  label: string;
  describedBy?: string;
  on: boolean;
  onChange(on: boolean): void;
}

export function Toggle({ label, describedBy, on, onChange }: Props) {
  return (
    <Switch className="toggle" isSelected={on} onChange={onChange} aria-describedby={describedBy}>
      <span className="toggle-label">{label}</span>
      <span className="toggle-track" />
    </Switch>
  );
}
