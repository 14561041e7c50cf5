import { ScanEye } from 'lucide-react';

export function Brand() {
  return (
    <span className="shell-brand">
      <span>
        <ScanEye aria-hidden />
      </span>
      Oversight Lab
    </span>
  );
}
