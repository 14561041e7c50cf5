import { ArrowLeft } from 'lucide-react';
import { Link, NavLink } from 'react-router';
import type { StudySummary } from '../../api/researcher-contract';
import { type ConsolePage, PAGE_GROUPS } from './page';
import { STUDY_PAGES, TOP_PAGES } from './pages';
import { StatusBadge } from './status-badge';
import { hasRole, studyPath } from './study';
import { useAccount } from './user';

function PageLink({ page: { nav, path }, under }: { page: ConsolePage; under: string }) {
  return (
    nav && (
      <NavLink className="shell-link" to={`${under}/${path.replace(/\/\*$/, '')}`}>
        <nav.icon aria-hidden />
        {nav.label}
      </NavLink>
    )
  );
}

export function TopNavigation() {
  const account = useAccount().data;
  return (
    <div className="shell-group">
      {TOP_PAGES.filter(({ when }) => !when || (account && when(account))).map((page) => (
        <PageLink key={page.path} page={page} under="" />
      ))}
    </div>
  );
}

export function StudyNavigation({ study }: { study: StudySummary }) {
  const offered = STUDY_PAGES.filter(
    ({ nav, role = 'viewer', when }) => nav && hasRole(study, role) && (when?.(study) ?? true),
  );
  return (
    <>
      <Link className="shell-link" to="/">
        <ArrowLeft aria-hidden />
        All studies
      </Link>
      <div className="shell-study">
        <strong>{study.title}</strong>
        <span>
          <StatusBadge study={study} /> <code>{study.slug}</code>
        </span>
      </div>
      {PAGE_GROUPS.filter((group) => offered.some((page) => page.group === group)).map((group) => (
        <div key={group} className="shell-group">
          <span>{group}</span>
          {offered
            .filter((page) => page.group === group)
            .map((page) => (
              <PageLink key={page.path} page={page} under={studyPath(study.slug)} />
            ))}
        </div>
      ))}
    </>
  );
}
