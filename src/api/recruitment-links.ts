import { type Service, SOURCES, type Source } from '../core/study/view/manifest';
import type { Recruit } from './participant-contract';

/** What a link says. `asksId` marks a lab link with an empty ID, which the page then asks for. */
export interface Link extends Recruit {
  asksId?: boolean;
}

interface Parameter {
  /** The first is the one that we hand out. */
  names: string[];
  holds?: Exclude<keyof Recruit, 'source'>;
  /** The placeholder for its value in a link to paste. Absent if the service adds the parameter itself. */
  pasted?: string;
}

const PARAMETERS: Record<Source, Parameter[]> = {
  prolific: [
    { names: ['PROLIFIC_PID'], holds: 'id', pasted: '={{%PROLIFIC_PID%}}' },
    { names: ['STUDY_ID'], holds: 'project', pasted: '={{%STUDY_ID%}}' },
    { names: ['SESSION_ID'], holds: 'submission', pasted: '={{%SESSION_ID%}}' },
  ],
  sona: [{ names: ['sona', 'survey_code'], holds: 'id', pasted: '=%SURVEY_CODE%' }],
  connect: [
    { names: ['connect'], pasted: '' },
    { names: ['participantId'], holds: 'id' },
    { names: ['assignmentId'], holds: 'submission' },
    { names: ['projectId'], holds: 'project' },
  ],
  personal: [{ names: ['key'], holds: 'id' }],
  lab: [
    { names: ['lab'], pasted: '' },
    { names: ['lab_id'], holds: 'id' },
  ],
  open: [{ names: ['test_key'], holds: 'test' }],
};

export const SERVICE_NAMES: Record<Service, string> = {
  prolific: 'Prolific',
  sona: 'SONA',
  connect: 'Connect',
};
export const isService = (source: Source): source is Service => source in SERVICE_NAMES;
/** The sources whose ID a person can type. */
export type IdSource = Service | 'lab';

/** Where someone gives back a place that they cannot use. SONA has no such step. */
export const RETURN_PAGES: Partial<Record<Source, string>> = {
  prolific: 'https://app.prolific.com/submissions',
  connect: 'https://connect.cloudresearch.com/participant/dashboard',
};

const RESUME = 'resume';

/** `base` is the address that the app is served from, such as `document.baseURI`. */
export const studyLink = (base: string, slug: string) =>
  new URL(`s/${slug}`, base.endsWith('/') ? base : `${base}/`).href;

/** The link to paste into a recruitment service, placeholders included. */
export function recruitmentLink(base: string, slug: string, source: Exclude<Source, 'personal'>): string {
  const query = PARAMETERS[source]
    .flatMap(({ names, pasted }) => (pasted === undefined ? [] : names[0] + pasted))
    .join('&');
  return studyLink(base, slug) + (query && `?${query}`);
}

/** The link that this person would have arrived by. */
export function linkOf(base: string, slug: string, link: Link): string {
  const query = PARAMETERS[link.source].flatMap(({ names, holds }) => {
    if (!holds) return names;
    const value = link[holds];
    return value || (holds === 'id' && link.asksId) ? `${names[0]}=${encodeURIComponent(value ?? '')}` : [];
  });
  return `${studyLink(base, slug)}?${query.join('&')}`;
}

export const testLink = (base: string, slug: string, key: string) =>
  linkOf(base, slug, { source: 'open', test: key });

export const personalLink = (base: string, slug: string, key: string) =>
  linkOf(base, slug, { source: 'personal', id: key });

/** The token rides in the fragment, which no server or proxy logs. */
export const resumeLink = (base: string, slug: string, token: string) =>
  `${studyLink(base, slug)}#${RESUME}=${token}`;

/** Mail and chat programs take the punctuation that follows a link for a part of it. */
const STRAY_END = /[\s\p{Cf}\p{Term}\p{Pf}"'>*/…]+$/u;
const STRAY_END_OR_BRACKET = /[\s\p{Cf}\p{Term}\p{Pf}\p{Pe}"'>*/…]+$/u;
const withoutStrays = (text: string) =>
  text.trim().replace(/\p{Ps}/u.test(text) ? STRAY_END : STRAY_END_OR_BRACKET, '');

/** Our own keys are letters and digits, so whatever follows them is not ours. */
const keyIn = (text: string) => text.replace(/[^a-z\d].*/is, '');

/** The study that `name`, the part of an address after `/s/`, stands for. */
export const slugOf = (name: string) => /^[a-z\d]+(-[a-z\d]+)*/.exec(name.toLowerCase())?.[0] ?? '';

/** A link's parameters, with lower-case names, whatever was escaped, doubled or added on its way here. */
function parametersOf({ pathname, search, hash }: URL): Array<[name: string, value: string]> {
  const afterPath = pathname.replace(/^.*?((%3F|%23|&).*)?$/i, '$1') + search + hash;
  const parts = afterPath.replace(/^(%3F|%23)/i, '').split(/[?#]|&(?:amp(?:;|%3B))*/i);
  const query = parts.map((part) =>
    part.includes('=') ? part : part.replace(/%3D/gi, '=').replace(/%26/g, '&'),
  );
  return Array.from(new URLSearchParams(query.join('&')), ([name, value]) => [
    withoutStrays(name).toLowerCase(),
    withoutStrays(value),
  ]);
}

export function resumeTokenOf(url: URL): string | null {
  const [, token] = parametersOf(url).find(([name]) => name === RESUME) ?? [];
  return token ? keyIn(token) : null;
}

/** An empty value, or a placeholder that its service never filled in, is no ID. */
const isFilled = (value: string) =>
  value !== '' && !/[%{}[\]<>$\uFFFD\p{Cc}]/u.test(value) && !/^(x+|null|undefined)$/i.test(value);

/** Who a link says has arrived. Parameter names match in any letter case. */
export function recruitOf(url: URL): Link {
  const given = parametersOf(url);
  const valuesOf = ({ names }: Parameter) =>
    given.filter(([key]) => names.some((name) => name.toLowerCase() === key)).map(([, value]) => value);

  const found = SOURCES.flatMap((source) => {
    // Other sites add their own `session_id`, so a submission parameter alone does not identify a source.
    const telling = PARAMETERS[source].filter(({ holds }) => holds !== 'submission' && holds !== 'project');
    if (telling.every((parameter) => valuesOf(parameter).length === 0)) return [];
    const link: Link = { source };
    for (const parameter of PARAMETERS[source]) {
      const { holds } = parameter;
      const values = valuesOf(parameter);
      const value = values.find(isFilled);
      if (holds && value) link[holds] = source === 'personal' || holds === 'test' ? keyIn(value) : value;
      else if (holds && source === 'lab' && values.length > 0) link.asksId = true;
    }
    return [link];
  });
  return found.find(({ id, test }) => id ?? test) ?? found[0] ?? { source: 'open' };
}

const ID_SHAPES: Record<IdSource, RegExp> = {
  prolific: /^[a-z\d]{24}$/i,
  sona: /^\d{2,7}$/,
  connect: /^[\w-]{8,64}$/,
  lab: /^.{1,100}$/,
};

/** An ID as a person typed it, or null if it cannot be one. Some give their Prolific e-mail address. */
export function typedId(source: IdSource, text: string): string | null {
  const typed = withoutStrays(text);
  const id = source === 'lab' ? typed : typed.replace(/\s/g, '').replace(/@email\.prolific\.com?$/i, '');
  if (!ID_SHAPES[source].test(id) || !isFilled(id)) return null;
  return source === 'prolific' ? id.toLowerCase() : id;
}
