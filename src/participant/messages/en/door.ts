import { count } from '../count';
import failures from './failures';

/** The words of the consent page and the notices. */
const en = {
  ...failures,
  minutes: (n: number) => `About ${count(n, 'minute', 'minutes')}`,
  progress: 'Progress through the study',
  newTab: '(opens in a new tab)',
  contact: 'Questions? Contact',
  test: (title: string) => `Test, not analysed · ${title}`,
  consent: {
    question: 'Do you agree to take part?',
    agree: 'I agree',
    decline: 'I do not agree',
    starting: 'Starting…',
    changed: 'This page was changed while you were reading it. Please read it again before you decide.',
  },
  notices: {
    unknown: {
      title: 'We cannot find this study',
      body: 'Check that you copied the whole link. If you did, please tell the researcher.',
    },
    'unknown-link': {
      title: 'This link does not work',
      body: 'Check that you copied all of it, or ask the researcher for a new one.',
    },
    unreachable: {
      title: 'The study cannot be reached',
      body: 'Please check your connection. This page keeps trying by itself. If nothing changes in a few minutes, tell the researcher. Anything that you did earlier is safe.',
    },
    full: {
      title: 'This study is full',
      body: 'Enough people have taken part. Thank you for your interest.',
    },
    paused: { title: 'This study is paused', body: 'No one can start just now. Please try again later.' },
    closed: {
      title: 'This study is closed',
      body: 'It is not taking participants. Thank you for your interest.',
    },
    taken: {
      title: 'This ID has already been used',
      body: 'Each person can take part once. If you have started, carry on in the browser that you used, or ask the researcher for a link to continue.',
    },
    'taken-over': {
      title: 'The study is open somewhere else',
      body: 'You opened it in another tab or browser, so this page has stopped. You can carry on there, or here.',
    },
    overruled: {
      title: 'You carried on somewhere else',
      body: 'You also went on in another tab or browser, and those answers count. The last ones that you gave here could not be added to them.',
    },
    started: {
      title: 'You have already started this study',
      body: 'You agreed to take part in another tab or browser, and declining now does not undo that. Continue here to carry on, see your code, or withdraw.',
    },
    broken: {
      title: 'Something went wrong',
      body: 'Reload the page to carry on. If it happens again, please tell the researcher.',
    },
    'lab-occupied': {
      title: 'Someone has started on this computer',
      body: 'If that was you, carry on where you stopped. If not, start as a new participant.',
    },
  },
  actions: {
    ...failures.actions,
    continueHere: 'Continue here',
    carryOn: 'Carry on',
    nextPerson: 'Start as a new participant',
  },
  exit: {
    giveBack: (service: string) => `Please go back to ${service} and return your submission.`,
    giveBackIfStuck: (service: string) =>
      `If you have not finished and cannot carry on, please go back to ${service} and return your submission.`,
    otherLink: (service: string) =>
      `You took part through another link, so there is no code for ${service}. Please return your submission there.`,
    goTo: (service: string) => `Go to ${service}`,
  },
  reset: { open: 'Next participant' },
  waiting: { title: 'One moment' },
};

export type DoorMessages = typeof en;
export default en;
