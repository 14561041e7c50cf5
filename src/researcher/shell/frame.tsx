import { CircleUser, LogOut, Menu as MenuIcon, X } from 'lucide-react';
import { type ReactNode, Suspense, useRef, useState } from 'react';
import { Link, NavLink, useLocation, useNavigate } from 'react-router';
import { IconButton, Loading } from '../../ui';
import { Brand } from './brand';
import { useUser } from './user';

interface FrameProps {
  navigation: ReactNode;
  /** The open study's ID, for the folded bar. */
  slug?: string;
  children: ReactNode;
}

/** The sidebar, which on a phone folds into a bar, beside the page. */
export function Frame({ navigation, slug, children }: FrameProps) {
  const { email } = useUser();
  const { key } = useLocation();
  const navigate = useNavigate();
  const [unfoldedAt, setUnfoldedAt] = useState<string | null>(null);
  const unfolded = unfoldedAt === key;
  const main = useRef<HTMLElement>(null);

  return (
    <div className="shell">
      <header className="shell-side" data-unfolded={unfolded || undefined}>
        <button type="button" className="ui-button shell-skip" onClick={() => main.current?.focus()}>
          Skip to the page
        </button>
        <div className="shell-bar">
          <Link to="/">
            <Brand />
          </Link>
          {slug && !unfolded && <code>{slug}</code>}
          <IconButton
            label="Menu"
            icon={unfolded ? X : MenuIcon}
            aria-expanded={unfolded}
            onClick={() => setUnfoldedAt(unfolded ? null : key)}
          />
        </div>
        <nav aria-label="Console">
          {navigation}
          <div className="shell-user">
            <NavLink className="shell-link" to="/account" title="Account">
              <CircleUser aria-hidden />
              <span>{email}</span>
            </NavLink>
            <IconButton label="Sign out" icon={LogOut} onClick={() => navigate('/sign-out')} />
          </div>
        </nav>
      </header>
      <main ref={main} tabIndex={-1}>
        <Suspense fallback={<Loading />}>{children}</Suspense>
      </main>
    </div>
  );
}
