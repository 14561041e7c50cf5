import { type Command, Option } from 'commander';
import { invitationLink } from '../../api/invitation-link';
import type { Invitation } from '../../api/researcher-contract';
import { InputError } from '../../core/input-error';
import { type BackendOptions, withBackend, withBackendOptions } from '../backend';
import { locate, parseUrl, rootOf } from '../backend/options';
import { siteOf } from '../backend/served-site';

type Options = BackendOptions & { study?: string; role?: Invitation['role']; publicUrl?: URL };

const ROLES = { study: ['editor', 'viewer', 'owner'], installation: ['creator', 'administrator'] } as const;

export function register(program: Command) {
  withBackendOptions(program.command('invite'))
    .description('print a single-use link that gives someone a role')
    .option('--study <id>', 'the study; without it, the role is in the whole installation')
    .addOption(
      new Option('--role <role>', 'by default editor in a study, and otherwise creator').choices(
        Object.values(ROLES).flat(),
      ),
    )
    .addOption(
      new Option('--public-url <address>', "the site's address").env('PUBLIC_URL').argParser(parseUrl),
    )
    .action(async (options: Options) => {
      const roles = options.study ? ROLES.study : ROLES.installation;
      const { study: slug = null, role = roles[0], url = options.publicUrl } = options;
      if (!roles.some((known) => known === role)) {
        throw new InputError(`The role ${role} ${slug ? 'does not go with' : 'needs'} --study.`);
      }
      const { token, expires_at } = await withBackend(options, (client) =>
        client.call('create_invitation', { slug, role }),
      );
      const site = url ? rootOf(url) : siteOf(locate(options));
      console.log(invitationLink(site ?? '', token));
      if (!site) console.error("Put the site's address in front of this, or give it with --public-url.");
      console.error(
        `It makes one person ${role}${slug ? ` of ${slug}` : ''}, until ${expires_at.slice(0, 10)}.`,
      );
    });
}
