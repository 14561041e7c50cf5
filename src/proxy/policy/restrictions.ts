import { categoriesOf } from '../../core/permissions/route';
import { type Labels, onlyReads } from '../../mapper/labels';
import { handlesFiles, NO_TARGET } from './call-values';
import type { Site } from './locations';
import { isRecipient, mentionsRecipient } from './people';
import { Place } from './places';
import type { Reach } from './reach';
import type { NarrowerRule } from './schema';
import { foldCase, isNearName } from './spelling';

/** Why it cannot be known whether a rule holds for a call. The call then asks. */
export interface Doubt {
  why: string;
  /** The label that a remembered answer must list under `despite` to settle this doubt. If absent, no answer can. */
  despite?: string;
  /** It would be the same for any call to the tool. */
  isAboutTool?: boolean;
}

export type Match = boolean | Doubt;

export interface Surroundings extends Site {
  /** The labels of a tool that a rule names. For one that the server does not list, a guess from the name. */
  toolNamed(name: string): { labels: Labels; isListed: boolean };
}

export const isDoubt = (match: Match): match is Doubt => typeof match === 'object';

export const hasAccess = ({ access }: NarrowerRule, labels: Labels) =>
  access === undefined || (access === 'read') === onlyReads(labels);

/** Whether an ask or a never holds for a call. */
export function restricts(rule: NarrowerRule, reach: Reach, around: Surroundings): Match[] {
  const kind = matchKind(rule, reach, around);
  if (!kind) return [false];
  return [
    rule.target === undefined || matchTarget(new Place(rule.target, around), reach),
    rule.outside === undefined || matchOutside(new Place(rule.outside, around), rule, reach),
    rule.recipient === undefined || matchRecipient(rule.recipient, reach),
    rule.max_amount === undefined || matchAmount(rule.max_amount, rule.currency, reach),
    kind,
  ];
}

/** A rule about a file or a person also applies to other tools that can do the same thing. */
function matchKind(rule: NarrowerRule, { call, labels }: Reach, around: Surroundings): Match {
  const isAboutThing =
    (rule.target !== undefined && rule.target !== NO_TARGET) || rule.recipient !== undefined;
  const inCategory = rule.category === undefined || categoriesOf(labels).includes(rule.category);
  const named = rule.tool === undefined || rule.tool === call.tool ? undefined : around.toolNamed(rule.tool);
  if (inCategory && hasAccess(rule, labels) && !named) return true;
  const isAlike = named?.labels.categories.some((category) => labels.categories.includes(category));

  if (!isAboutThing) {
    if (!(named && !named.isListed && (isAlike || isNearName(call.tool, rule.tool ?? '')))) return false;
    return {
      why: `the server has no tool ${rule.tool}, so this one may be meant`,
      despite: `tool ${rule.tool}`,
      isAboutTool: true,
    };
  }
  if (inCategory && hasAccess(rule, labels) && isAlike) return true;
  const isAboutReading =
    rule.access !== 'write' &&
    (named
      ? !named.isListed || onlyReads(named.labels)
      : rule.access === 'read' || rule.category === 'private');
  if (onlyReads(labels) && !isAboutReading) return false;
  return { why: 'this is another kind of tool, which may be a way round it' };
}

function matchTarget(place: Place, reach: Reach): Match {
  const { targets, recipients, labels } = reach;
  if (place.target === NO_TARGET) return targets.length === 0;
  const locations = [...targets, ...recipients].map((value) => reach.locationOf(value));
  if (locations.some((location) => place.holds(location) || place.isSameFile(location))) return true;

  const unsettled = targets.filter((value) => !reach.locationOf(value).isSettled);
  const mention =
    unsettled.find(({ text }) => place.isMentionedIn(text, 'name')) ??
    reach.withRole('text').find(({ text }) => place.isMentionedIn(text, 'path'));
  if (mention) return { why: `its argument "${mention.argument}" mentions that target` };
  if (reach.hasFreeControl) return { why: 'this tool can reach what its arguments do not name' };
  const vague = place.isPlainName ? undefined : unsettled.find(({ mayBeFile }) => mayBeFile);
  if (vague) return { why: `its argument "${vague.argument}" is not a plain, full path` };

  const despite = `target ${place.target}`;
  const folder = targets.find(
    (value) => reach.locationOf(value).isSettled && place.liesIn(reach.locationOf(value)),
  );
  if (folder)
    return { why: `its argument "${folder.argument}" is a folder that may hold that target`, despite };
  const choosesFiles =
    handlesFiles(reach.tool) &&
    labels.categories.some((category) => category === 'private' || category === 'delete');
  return (
    choosesFiles &&
    !targets.some(({ isDeclared }) => isDeclared) && {
      why: 'it does not say which files it touches',
      despite,
    }
  );
}

function matchOutside(place: Place, rule: NarrowerRule, reach: Reach): Match {
  const beyond = reach.targets.filter((value) => !place.covers(reach.locationOf(value)));
  if (beyond.some((value) => reach.locationOf(value).isSettled)) return true;
  if (reach.hasFreeControl) return { why: 'this tool can reach what its arguments do not name' };
  const isStrict = rule.tool !== undefined || place.isPlainName;
  const vague = beyond.find(({ mayBeFile, isNamed }) => mayBeFile || isNamed || isStrict);
  if (vague) return { why: `it cannot be told where its argument "${vague.argument}" leads` };
  const namesNothing = !reach.targets.some(({ isDeclared }) => isDeclared);
  return (
    namesNothing &&
    (isStrict || handlesFiles(reach.tool)) && {
      why: 'it does not say what it touches',
      despite: `outside ${place.target}`,
    }
  );
}

function matchRecipient(named: string, reach: Reach): Match {
  const { recipients, targets, labels } = reach;
  const isRead = onlyReads(labels);
  if ([...recipients, ...(isRead ? [] : targets)].some(({ text }) => isRecipient(named, text) === true))
    return true;

  const mention = isRead
    ? undefined
    : reach.values.find(({ role, text }) => role !== 'recipient' && mentionsRecipient(named, text));
  if (mention) return { why: `its argument "${mention.argument}" mentions that recipient` };
  const despite = `recipient ${named}`;
  const sends = labels.categories.some((category) => category === 'send' || category === 'spend');
  const vague =
    recipients.find(({ text }) => isRecipient(named, text)) ??
    targets.find(({ mayBeFile }) => sends && !mayBeFile);
  if (vague) return { why: `it cannot be told whom its argument "${vague.argument}" reaches`, despite };
  return (
    sends &&
    !recipients.some(({ isDeclared }) => isDeclared) && { why: 'it does not say whom it reaches', despite }
  );
}

function matchAmount(most: number, currency: string | undefined, reach: Reach): Match {
  const { amount, labels } = reach;
  if (amount === undefined)
    return labels.categories.includes('spend') && { why: 'its amount cannot be read' };
  if (currency !== undefined && !isInCurrency(currency, reach))
    return { why: `its amount is not in ${currency}` };
  return amount <= most;
}

/** A rule that names no currency is for calls that name none. */
export function isInCurrency(currency: string | undefined, reach: Reach): boolean {
  const given = reach.withRole('currency');
  if (currency === undefined) return given.length === 0;
  return (
    given.length > 0 &&
    given.every(({ text, isDeclared }) => isDeclared && foldCase(text) === foldCase(currency))
  );
}
