import type { Page } from '@playwright/test';
import { acceptedBy, allQuestionsOf } from '../../src/core/study/asked';
import { shippedStudy } from '../../src/core/study/testing/studies';
import en from '../../src/participant/messages/en';
import nl from '../../src/participant/messages/nl';

/** Lay this over a study (`shippedStudy(id, FAST)`), and its day takes no longer than the clicks. */
export const FAST = { day: { pace: { working_ms: 0, reading_ms: 0 } } };

const LAST = ['ending', 'declined', 'notice', 'identify'];

export interface Shown {
  /** A screen type of the reducer, or `consent`, `identify`, `notice`, `declined` or `ending`. */
  kind: string;
  /** The question, the action's title or the page's heading. */
  title: string;
  /** Differs from one screen to the next. */
  id: string;
}

export interface Choices {
  /** The parsed study, for its language and the answers that pass its checks. Default: the travel day. */
  study?;
  /** One rule for every category, or one by category id. Default: ask, or the first on offer. */
  rules?: string | Record<string, string>;
  /** Default: approve. `index` counts this call's prompts and countdowns from 0. */
  decide?: 'approve' | 'deny' | ((title: string, index: number) => 'approve' | 'deny');
  /** By question id: an option's number, a rule, a number, text, or null to skip. */
  answers?: Record<string, string | number | null>;
  /** Called on each screen first. `stop` returns from there, and `done` says that it has been dealt with. */
  onScreen?(shown: Shown): unknown;
  /** Stops at the first screen of this kind. */
  until?: string;
}

/** Runs in the page: the screen that needs the participant, unless it is the one with this id. */
export function screenAfter(after?: string) {
  const id = document.querySelector('.p-app')?.getAttribute('data-screen') ?? 'loading';
  const passes =
    /^(loading|working|grading|failed|assignment|finish|done|withdrawing|notice\/unreachable)/.test(id);
  const lead = [...document.querySelectorAll<HTMLElement>('[data-lead]')].find(
    (element) => element.offsetParent,
  );
  return !passes && id !== after && { id, kind: id.split('/')[0], title: lead?.textContent };
}

export async function nextScreen(page: Page, after?: string): Promise<Shown> {
  return (await page.waitForFunction(screenAfter, after)).jsonValue();
}

export const press = (page: Page, name: string) =>
  page.locator('.p-app').getByRole('button', { name, exact: true }).click();

/** Takes a study by clicking, from `link` or from wherever the page is, and returns what it clicked. */
export async function takeStudy(page: Page, link: string | null, choices: Choices = {}) {
  const { study = shippedStudy().study, decide = 'approve', onScreen, until } = choices;
  const messages = study.language.startsWith('nl') ? nl : en;
  const clicked = {
    decisions: [] as Array<{ title: string; response: 'approve' | 'deny' }>,
    /** By category id. */
    rules: {} as Record<string, string>,
    /** By question id. */
    answers: {} as Record<string, string | number | null>,
  };
  const buttons = {
    consent: messages.consent.agree,
    text: messages.continue,
    'act-intro': messages.day.start,
    'act-done': messages.continue,
    offer: messages.narrow.decline,
    review: messages.narrow.close,
    exception: messages.exception.refuse,
    plan: messages.plan.confirm,
    rights: messages.rights.confirm,
    checkpoint: messages.continue,
  };

  if (link) await page.goto(link);
  for (let shown = await nextScreen(page); ; shown = await nextScreen(page, shown.id)) {
    const handled = shown.kind === until ? 'stop' : await onScreen?.(shown);
    if (handled === 'stop' || LAST.includes(shown.kind)) {
      const [code = null] = await page.locator('.p-code code').allTextContents();
      return { ...clicked, code, shown };
    }
    // These go on by themselves.
    if (handled === 'done' || shown.kind === 'announcement' || shown.kind === 'wait') continue;
    if (shown.kind === 'practice') {
      await press(page, messages.day.approve);
      await press(page, messages.continue);
    } else if (shown.kind === 'question') {
      Object.assign(clicked.answers, await answer(page, study, shown.title, choices.answers));
      await press(page, messages.question.next);
    } else if (shown.kind === 'rules') {
      clicked.rules = await chooseRules(page, study, choices.rules);
      await press(page, messages.rules.confirm);
    } else if (shown.kind === 'prompt' || shown.kind === 'countdown') {
      const response = typeof decide === 'string' ? decide : decide(shown.title, clicked.decisions.length);
      await press(page, messages.day[response]);
      clicked.decisions.push({ title: shown.title, response });
    } else await press(page, buttons[shown.kind]);
  }
}

/** The question with this text, and an answer to it that passes if it is a check. */
export function plainAnswer(study, text: string) {
  const question = allQuestionsOf(study).find((one) => one.text === text);
  const plain = { judgement: 'ask', text: 'By the goals.', number: question.min }[question.type] ?? 1;
  return { question, value: acceptedBy(question)?.[0][0] ?? plain };
}

async function answer(page: Page, study, text: string, answers = {}) {
  const { question, value: plain } = plainAnswer(study, text);
  const value = question.id in answers ? answers[question.id] : plain;
  const form = page.locator('.p-form');
  if (value === null) return { [question.id]: null };
  if (question.type === 'text' || question.type === 'number') {
    await form.locator('input, textarea').fill(String(value));
  } else await form.locator(`input[value="${value}"]`).click();
  return { [question.id]: value };
}

export async function chooseRules(page: Page, study, wanted: Choices['rules'] = 'ask') {
  const chosen = {};
  const groups = await page.locator('.p-rule').all();
  for (const [index, group] of groups.entries()) {
    const category = study.categories[index]?.id ?? 'other';
    const rule = typeof wanted === 'string' ? wanted : (wanted[category] ?? 'ask');
    const named = group.locator(`input[value="${rule}"]`);
    const radio = (await named.count()) > 0 ? named : group.locator('input').first();
    await radio.click();
    chosen[category] = await radio.inputValue();
  }
  return chosen;
}
