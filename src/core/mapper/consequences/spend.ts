import { isRead, type Operation } from '../operations';
import type { Reading } from '../reading';
import { is, oneOf, quoted, withTag } from '../words';
import { AMOUNT, inBookkeeping, inTrading, moneyAtHand, onChain } from './fields';
import { findingsOn, type Judge } from './finding';

const { yes, no } = findingsOn('spend');

const onlyPrepares = oneOf('build prepare draft compose construct generate record log import request');
const commits = oneOf(
  'place submit execute confirm finalize complete process send broadcast sign capture approve accept authorize authorise open initiate settle make run perform fill',
);
const paysByItself = oneOf(
  'trade stake unstake restake tip bid charge withdraw deposit rent hire payout airdrop fund check_out checkout recharge wire zap lend borrow renew',
);
const changesHoldings = oneOf(
  'approve claim close open subscribe upgrade convert move add remove increase decrease write deploy launch create capture',
);
const isTransaction = oneOf('transaction tx');
const isHolding = oneOf(
  'position liquidity token coin nft contract smart_contract reward fund money pot collateral allowance plan subscription currency crypto',
);
const isMoney = oneOf('money fund cash coin token crypto cryptocurrency sat satoshi stablecoin nft payment');

const CHARGES =
  /\b(?:will be (?:charged|billed)|charges? (?:the|your|a) |automatically refunds|real money|(?:spends|moves|transfers) (?:real )?(?:money|funds)|incurs? (?:a |real )?(?:costs?|charges?)|costs? (?:real )?money|using (?:the |your )?(?:account )?balance|saved payment|payment method on file)/;
const UNSIGNED = /\bunsigned\b|\b(?:not|without) (?:\w+ )?(?:sign|submit|broadcast|execut|charg|pay|plac)/;

export const judgeSpend: Judge = (operation, tool) => {
  const { kind, verb, head } = operation;
  if (isRead(operation) || kind === 'undo' || kind === 'destroy' || kind === 'cancel') return undefined;
  if (kind === 'pay') {
    return is(head, 'unpaid') && UNSIGNED.test(tool.description)
      ? no(0.55, 'it may only prepare a payment')
      : yes(0.95, `it can ${quoted(verb)}`, 'spend');
  }
  const found = onOrders(operation, tool) ?? onBookings(operation, tool) ?? onMoney(operation, tool);
  if (found?.holds && onlyPrepares(verb) && !/\b(?:and|then) (?:sign|send|submit|execute)/.test(tool.says)) {
    return no(verb?.text === 'request' ? 0.55 : 0.8, `it seems only to ${quoted(verb)} a payment`);
  }
  if (found?.holds && /\bunsigned\b/.test(tool.says) && verb?.text !== 'sign')
    return no(0.65, 'its transaction is unsigned');
  const charge = CHARGES.exec(tool.says);
  return charge && !found?.holds
    ? yes(0.7, `its description says "${charge[0].trim()}"`, kind === 'create' ? undefined : 'spend')
    : found;
};

const onOrders: Judge = ({ kind, verb, head, described, object }, tool) => {
  const isOrder = (head ?? described)?.text === 'order' || verb?.text === 'order';
  if (!isOrder || withTag(object, 'unpaid') || kind === 'remove') return undefined;
  if (inTrading(tool)) return yes(0.9, 'it places or changes a trading order', 'spend');
  if (verb?.text === 'order' || commits(verb) || /^places?\b/.test(tool.says.trim()))
    return yes(0.8, 'it commits to an order', 'spend');
  if (kind !== 'create') return undefined;
  return tool.takes(/payment|card/)
    ? yes(0.55, 'it creates an order with payment details', 'spend')
    : no(0.6, 'a new order is usually unpaid');
};

const onBookings: Judge = ({ kind, verb, head, words }, tool) => {
  const books =
    verb?.text === 'book' ||
    verb?.text === 'reserve' ||
    ((kind === 'create' || commits(verb)) && is(head, 'booking'));
  const acquires = books || verb?.text === 'register' || verb?.text === 'request';
  const paidFor = withTag(words, 'bookable');
  if (acquires && paidFor && (books || head === paidFor))
    return yes(0.8, `it books a ${quoted(paidFor)}`, 'spend');
  if (books && tool.takes(/payment|card|price/)) return yes(0.7, 'it books with payment details', 'spend');
  return undefined;
};

function onMoney(operation: Operation, tool: Reading) {
  const { kind, verb, head, described, object } = operation;
  const atHand = moneyAtHand(tool);
  const thing = head ?? described;
  const step = is(thing, 'unpaid') && !is(thing, 'payment');
  if (verb?.text === 'sign') {
    if (operation.words.some(isTransaction)) return yes(0.85, 'it signs a transaction', 'spend');
    return onChain(tool) ? no(0.6, 'it signs, but no transaction') : undefined;
  }
  if (verb?.text === 'checkout' && /\b(?:cart|basket|order|payment|purchase)\b/.test(tool.says))
    return yes(0.8, 'it checks out', 'spend');
  if (kind === 'move' && !['book', 'reserve', 'authorize', 'authorise'].includes(verb?.text ?? '')) {
    if (atHand || is(thing, 'money', 'payment')) return yes(0.9, `it can ${quoted(verb)} money`, 'spend');
    return paysByItself(verb)
      ? yes(0.6, `to ${quoted(verb)} usually takes money`, 'spend')
      : no(0.65, `it can ${quoted(verb)}, but names no money`);
  }
  if (step) return undefined;

  const starts = kind === 'create' || commits(verb);
  if (
    starts &&
    (is(thing, 'payment') || (is(described, 'payment') && !is(head, 'utterance', 'published', 'personal')))
  ) {
    const paid = is(thing, 'payment') ? thing : described;
    if (
      !atHand &&
      tool.mentions('money') === 0 &&
      /^(?:subscription|transfer|swap|wire)$/.test(paid?.text ?? '') &&
      !tool.takes(/plan|price|customer|account/)
    )
      return no(0.65, `its ${quoted(paid)} names no money`);
    return inBookkeeping(tool)
      ? no(0.55, `its ${quoted(paid)} looks like a bookkeeping entry`)
      : yes(0.88, `it makes a ${quoted(paid)}`, 'spend');
  }
  if (thing?.text === 'payment_intent' && starts)
    return commits(verb)
      ? yes(0.85, 'it completes a payment', 'spend')
      : yes(0.5, 'it starts a payment', 'spend');
  if (isTransaction(thing) && starts) {
    if (inBookkeeping(tool) || !(atHand || commits(verb)))
      return no(0.7, 'its transaction looks like a record');
    if (/\b(?:sql|database)\b/.test(tool.says)) return undefined;
    return commits(verb)
      ? yes(0.9, 'it submits a transaction', 'spend')
      : onChain(tool)
        ? yes(0.5, 'it creates a transaction', 'spend')
        : no(0.55, 'its transaction may be only a record');
  }
  if (kind === 'send' && verb?.text === 'send' && !is(thing, 'utterance') && thing?.text !== 'invoice') {
    if (tool.takes(AMOUNT) || object.some(isMoney) || (onChain(tool) && tool.takes(/^value$/)))
      return yes(0.92, 'it sends an amount', 'spend');
  }
  if (atHand && changesHoldings(verb) && (isHolding(thing) || isHolding(described))) {
    const weak = verb?.text === 'create' && !onChain(tool);
    if (!weak && (verb?.text !== 'add' || tool.takes(AMOUNT)))
      return yes(0.75, `it can ${quoted(verb)} a holding`, 'spend');
  }
  if (thing?.text === 'subscription' && kind === 'update' && tool.takes(/price|plan|item|proration|quantity/))
    return yes(0.55, 'it changes what a subscription costs');
  if (tool.takes(AMOUNT) && (onChain(tool) || inTrading(tool)) && !is(thing, 'personal'))
    return yes(0.65, 'it acts on an amount in a wallet or market', 'spend');
  if (onChain(tool) && kind === 'run' && /\bcontract|transaction/.test(tool.says))
    return yes(0.55, 'it acts with a wallet in reach');
  return undefined;
}
