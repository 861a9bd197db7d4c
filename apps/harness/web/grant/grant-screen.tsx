import './grant.css';
import { Gates } from './gates.tsx';
import { GrantRequest } from './grant-request.tsx';

export function GrantScreen({ onGranted }: { onGranted(): void }) {
  return (
    <div className="cards">
      <Gates />
      <GrantRequest onGranted={onGranted} />
    </div>
  );
}
