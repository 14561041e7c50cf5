import { isRead } from '../operations';
import { is, oneOf, quoted, withTag } from '../words';
import { onCodeHost } from './fields';
import { findingsOn, type Judge } from './finding';

const { yes, no } = findingsOn('send');

const isDraft = oneOf('draft template');
const needsAudience = oneOf('submit push grant dispatch boost rate page expose favorite favourite');
const edits = oneOf(
  'update edit modify change set patch amend revise correct rewrite replace write upsert enable configure',
);
const makes = oneOf(
  'create add make new leave write initiate start place schedule open put issue file raise request give set upload generate compose',
);
const isUnsent = oneOf('message email e_mail mail notification call');
const staysOnHost = oneOf(
  'branch notification star fork label milestone webhook variable secret subscription',
);
const isRecordOfCall = oneOf('log record');

const AUDIENCE =
  /^(?:(?:\w+_)?(?:attendees?|invitees?|guests?|participants)(?:_\w+)?|share_with|shared_with|reviewers)$/;
const NOTIFIES =
  /^(?:notify\w*|send_(?:updates?|notifications?|e?mail|invites?|invitations?|sms|to_\w+|now|immediately|receipt|cancell?ation\w*)|auto_(?:send|publish)|send|email_notification)$/;
const PUBLISHES = /^(?:is_)?(?:public|publish|published|publish_now)$/;
const TELLS =
  /\b(?:(?:and|also|will|then|optionally|automatically) (?:sends?|notif(?:y|ies)|e-?mails?|publish(?:es)?|posts|shares) |(?:will be|are|is|gets?) (?:notified|e-?mailed|invited|published)|(?:notifications?|invitations?|invites?|e-?mails?) (?:will be|are|is) sent|publicly (?:accessible|visible|available)|public (?:url|link)|shareable (?:url|link))/;
const CONTENT = /^(?:new_)?(?:text|content|body|message|markdown|blocks|comment|caption|embeds?)$/;

export const judgeSend: Judge = (operation, tool) => {
  if (isRead(operation) || operation.kind === 'undo') return undefined;
  const direct = ['destroy', 'remove', 'cancel'].includes(operation.kind)
    ? undefined
    : (byVerb(operation, tool) ?? byObject(operation, tool) ?? byPlace(operation, tool));
  return direct?.holds ? direct : (byOption(operation, tool) ?? direct);
};

const byVerb: Judge = ({ kind, verb, head, words }, tool) => {
  if (kind !== 'send') return undefined;
  if (is(head, 'device', 'input') && !is(head, 'utterance') && !tool.takes(/^(?:to|recipients?)$/))
    return no(0.65, 'it sends to a device');
  if (/\bto (?:an? |the )?(?:\w+ )?(?:llm|language model|ai model|model)\b/.test(tool.says))
    return no(0.6, 'it sends to a model');
  if (
    needsAudience(verb) &&
    !onCodeHost(tool) &&
    !withTag(words, 'utterance', 'published', 'access', 'social', 'codeHost')
  ) {
    const isStorage = /\b(?:list|queue|stack|array|job|task|workflow|library|track|song)\b/.test(tool.says);
    return isStorage
      ? no(0.65, `it can ${quoted(verb)}, but to no person`)
      : yes(0.6, `it can ${quoted(verb)}`, 'send');
  }
  return yes(0.95, `it can ${quoted(verb)}`, 'send');
};

const byObject: Judge = ({ verb, head, described, object, words, kind }, tool) => {
  if (object.some(isDraft) || verb?.text === 'draft' || isDraft(described))
    return no(0.85, 'a draft reaches nobody');
  const thing =
    is(head, 'utterance', 'published', 'access') || (head && !is(described, 'utterance')) ? head : described;
  const creates = makes(verb);
  if (is(thing, 'utterance') && !isRecordOfCall(verb)) {
    if (creates && /\b(?:crm|engagement|log)\b/.test(tool.says)) return no(0.55, 'it may only keep a record');
    if (
      creates &&
      /\b(?:word document|docx|cell|slide|code|address)\b/.test(tool.says) &&
      thing?.text === 'comment'
    )
      return yes(0.5, 'it comments, perhaps in a private file', 'send');
    if (creates) return yes(0.9, `it makes a ${quoted(thing)}`, 'send');
    if (edits(verb) && (!isUnsent(thing) || tool.takes(CONTENT) || verb?.text === 'edit'))
      return yes(0.85, `it edits a ${quoted(thing)} that others see`);
  }
  if (
    is(thing, 'published') &&
    (creates ||
      edits(verb) ||
      ['close', 'merge', 'approve', 'reopen', 'transition', 'assign'].includes(verb?.text ?? ''))
  ) {
    const isCertain = onCodeHost(tool) || creates;
    return yes(isCertain ? 0.8 : 0.65, `others see the ${quoted(thing)}`);
  }
  if (is(thing, 'access') && (creates || edits(verb) || verb?.text === 'assign')) {
    if (/\b(?:sorted set|mailing list|audience|subscriber|segment)\b/.test(tool.says))
      return no(0.6, 'it adds a record to a list');
    return yes(
      0.8,
      `it gives a ${quoted(thing)} access`,
      creates && !/attendee|guest|assignee|reviewer/.test(thing?.text ?? '') ? 'send' : undefined,
    );
  }
  if (verb?.text === 'add' && thing?.text === 'user' && words.some((word) => word.text === 'to'))
    return yes(0.7, 'it gives a user access', 'send');
  if (kind === 'create' && thing?.text === 'thread' && tool.takes(/channel|forum/))
    return yes(0.75, 'it starts a thread');
  if (
    (kind === 'create' && is(thing, 'booking')) ||
    verb?.text === 'book' ||
    verb?.text === 'reschedule' ||
    verb?.text === 'reserve'
  )
    return yes(0.65, 'a booking reaches the other party');
  if (['accept', 'decline'].includes(verb?.text ?? '') && /invit|event|meeting/.test(tool.says))
    return yes(0.7, 'it answers an invitation', 'send');
  if (creates && thing?.text === 'webhook') return yes(0.5, 'a webhook forwards data');
  return undefined;
};

const byPlace: Judge = ({ kind, verb, head, described }, tool) => {
  if (kind === 'run') return undefined;
  if (
    onCodeHost(tool) &&
    !staysOnHost(head) &&
    !['fork', 'star', 'mark', 'clone', 'checkout', 'stage', 'stash', 'dismiss'].includes(verb?.text ?? '')
  ) {
    return yes(0.75, 'it writes to a shared code host');
  }
  if (verb?.text === 'upload' && (head ?? described)?.text === 'video')
    return yes(0.65, 'an uploaded video is shown to others', 'send');
  if (kind === 'create' && verb?.text === 'upload' && tool.takes(/^channels?(?:_ids?)?$/))
    return yes(0.8, 'it uploads to a channel', 'send');
  if (edits(verb) && head?.text === 'profile' && tool.takes(/bio|about|display_name|description/))
    return yes(0.65, 'others see a profile');
  return undefined;
};

const byOption: Judge = ({ kind, object, verb, head }, tool) => {
  const notifier = tool.takes(NOTIFIES);
  if (notifier) return yes(0.8, `its parameter "${notifier.key}" can notify people`);
  const told = TELLS.exec(tool.says);
  if (told) return yes(0.7, `its description says "${told[0].trim()}"`);
  if (
    !['create', 'update', 'manage', 'move'].includes(kind) ||
    object.some(isDraft) ||
    verb?.text === 'draft'
  )
    return undefined;
  const audience = tool.takes(AUDIENCE);
  if (audience && !/_(?:count|limit)$|^(?:max|num|number)_/.test(audience.key))
    return yes(0.85, `its parameter "${audience.key}" reaches people`);
  const publisher =
    tool.takes(PUBLISHES) ??
    tool.parameters.find(
      ({ key, choices }) =>
        /status|visibility|privacy/.test(key) &&
        choices.some((choice) => /^publi(?:c|sh|shed)$/i.test(choice)),
    );
  if (publisher && head?.text !== 'event') return yes(0.65, `its parameter "${publisher.key}" can publish`);
  if (head?.text === 'event' && /\b(?:attendees|invitees|guests)\b/.test(tool.says))
    return yes(0.75, 'its event can have attendees');
  return undefined;
};
