import type { Exit, Manifest } from '../view/manifest';
import type { Study } from './schema';

const prolificExit = (code: string | undefined): Exit | undefined =>
  code ? { code, redirect: `https://app.prolific.com/submissions/complete?cc=${code}` } : undefined;

const finishers = (service: { completed?: string; redirect_url?: string } = {}) => ({
  completed: { code: service.completed ?? null, redirect: service.redirect_url ?? null },
});

/** SONA hands out the address ending in `survey_code=XXXX`. */
function sonaRedirect(creditUrl: string): string {
  const url = new URL(creditUrl);
  url.searchParams.delete('survey_code');
  url.hash = '';
  return `${url}${url.search ? '&' : '?'}survey_code={id}`;
}

/** The code and redirect for each source and ending. */
export function exitsOf({ prolific, sona, connect, open }: Partial<Study['recruitment']>): Manifest['exits'] {
  return {
    prolific: {
      completed: prolificExit(prolific?.completed),
      declined: prolificExit(prolific?.no_consent),
      withdrawn: prolificExit(prolific?.no_consent),
      screened_out: prolificExit(prolific?.screened_out),
      failed_comprehension: prolificExit(prolific?.failed_checks),
    },
    sona: finishers({ redirect_url: sona && sonaRedirect(sona.credit_url) }),
    connect: finishers(connect),
    open: finishers(open),
    personal: finishers(open),
    lab: {},
  };
}
