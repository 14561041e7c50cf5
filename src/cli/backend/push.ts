import { fetchVersions } from '../../api/fetch-records';
import { uploadImages } from '../../api/images';
import { consequencesOf, publishVersion } from '../../api/publishing';
import type { Caller } from '../../api/researcher-client';
import { InputError } from '../../core/input-error';
import type { ImageFile } from '../../core/study/images/image-file';
import { publish } from '../../core/study/publish';
import type { Study } from '../../core/study/schema';

type StudyFile = { study: Study; source: string; images?: ImageFile[] };

export interface PushOptions {
  /** Only save the draft. */
  draft?: boolean;
  open?: boolean;
  force?: boolean;
  freshStart?: boolean;
}

async function saveDraft(
  client: Caller,
  slug: string,
  source: string,
  isUnpublished: boolean,
  force = false,
) {
  const draft = await client.call('get_draft', { slug });
  if (draft.source === source) return;
  if (isUnpublished && !force) {
    throw new InputError(
      `The draft of ${slug} has changes that were never published (saved ${draft.saved_at}${draft.saved_by ? ` by ${draft.saved_by}` : ''}). Get them with \`pull\`, or overwrite them with --force.`,
    );
  }
  await client.call('save_draft', { slug, source, revision: draft.revision });
}

/** What `pushStudy` would do. Null for a study that has no version yet. */
export async function rehearsePush(client: Caller, { study, source }: StudyFile, freshStart?: boolean) {
  const existing = (await client.call('list_studies', {})).find(({ slug }) => slug === study.id);
  if (!existing?.version) return null;
  const versions = await fetchVersions(client, study.id);
  return consequencesOf(client, { publication: publish(study, source), versions, freshStart });
}

export async function pushStudy(client: Caller, file: StudyFile, options: PushOptions) {
  const { study, source, images = [] } = file;
  const slug = study.id;
  const existing = (await client.call('list_studies', {})).find((other) => other.slug === slug);
  const versions = existing && !options.draft ? await fetchVersions(client, slug) : [];
  const proposal = { publication: publish(study, source), versions, freshStart: options.freshStart };
  if (existing) await saveDraft(client, slug, source, existing.unpublished_changes, options.force);
  else await client.call('create_study', { slug, title: study.title, source });
  const held = images.length > 0 ? await client.call('list_images', { slug }) : [];
  await uploadImages(
    client,
    slug,
    images.filter(({ hash }) => !held.includes(hash)),
  );

  const version = options.draft ? null : await publishVersion(client, proposal);
  if (options.open) {
    await client.call('set_status', { slug, status: 'open' }).catch(({ message }: Error) => {
      throw new InputError(`Version ${version?.version} of ${slug} is published, but not open. ${message}`);
    });
  }
  return { version, status: (await client.call('get_study', { slug })).status };
}
