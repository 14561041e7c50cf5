import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';
import { Link, type LinkProps } from 'react-router';

interface Look {
  variant?: 'primary' | 'secondary' | 'ghost' | 'danger';
  size?: 'small' | 'medium';
  icon?: LucideIcon;
}

type ButtonProps = ComponentProps<'button'> & Look & { busy?: boolean };

/** While `busy` it ignores clicks but keeps the focus, which a disabled button would drop. */
export function Button({ variant, size, icon, busy, children, onClick, ...rest }: ButtonProps) {
  const Icon = busy ? LoaderCircle : icon;
  return (
    <button
      type="button"
      className="ui-button"
      data-variant={variant}
      data-size={size}
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {Icon && <Icon aria-hidden className={busy ? 'ui-spin' : undefined} />}
      {children}
    </button>
  );
}

export function IconButton({ label, ...rest }: ButtonProps & { label: string; icon: LucideIcon }) {
  return <Button variant="ghost" data-icon-only aria-label={label} title={label} {...rest} />;
}

export function LinkButton({ variant, size, icon: Icon, children, ...rest }: LinkProps & Look) {
  return (
    <Link className="ui-button" data-variant={variant} data-size={size} {...rest}>
      {Icon && <Icon aria-hidden />}
      {children}
    </Link>
  );
}
