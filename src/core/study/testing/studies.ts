import { readdirSync, readFileSync } from 'node:fs';
import { stringify } from 'yaml';
import { play } from '../../session/play';
import { seedOf } from '../../session/seeded';
import { designOf } from '../design/design';
import { requireStudy } from '../load';
import { passingPlayer } from '../passing-player';
import { sessionView } from '../view/views';

const DESIGNS = ['factorial.yaml', 'mixed.yaml', 'probed.yaml'];

export const SHIPPED = readdirSync(new URL('../../../../scenarios', import.meta.url)).flatMap(
  (file) => /^(.*)\.yaml$/.exec(file)?.[1] ?? [],
);

/** A file of `scenarios`, or one of the designs beside this file. */
export const shippedText = (file: string) =>
  readFileSync(
    new URL(DESIGNS.includes(file) ? file : `../../../../scenarios/${file}`, import.meta.url),
    'utf8',
  );

/** A shipped study and its source, with `overrides` laid over it as `extends` would. */
export function shippedStudy(id = 'travel-day', overrides?: object) {
  const file = `${id}.yaml`;
  return requireStudy(
    overrides ? stringify({ extends: file, ...overrides }) : shippedText(file),
    file,
    shippedText,
  );
}

/** A session as the database would hand it over, played through the real reducer. */
export function playedRecord(
  study,
  {
    condition = designOf(study).places[0].group,
    order = designOf(study).places[0].orderKey,
    participant_id = 'p001',
    player,
    ...facts
  }: Record<string, unknown> = {},
) {
  const events = play(
    sessionView(study, condition, order, seedOf(participant_id)),
    passingPlayer(study, condition, player),
  );
  const isFinished = events.at(-1).type === 'finished';
  return {
    participant_id,
    version: 1,
    wave: 1,
    source: 'open',
    status: isFinished ? 'completed' : 'active',
    ended_as: null,
    test: null,
    condition,
    order: condition && order,
    block: condition && 1,
    randomised: true,
    refilled: false,
    started_at: '2027-01-04T09:00:00.000Z',
    finished_at: isFinished ? '2027-01-04T09:11:00.000Z' : null,
    exclusion_note: null,
    stale_events: 0,
    synthetic: true,
    events,
    ...facts,
  };
}

/** A publication's arms, each with its view put together again. */
export const armsOf = ({ arms, pieces }) =>
  arms.map((arm) => ({ ...arm, view: JSON.parse(arm.pieces.map((number) => pieces[number]).join('')) }));

/** Overrides for `factorial` that leave one factor, and make its day vary by condition. */
export function variedByCondition() {
  const acts = JSON.stringify(shippedStudy('factorial').study.day.acts)
    .replaceAll('"reliability":"low"', '"condition":"POLICY"')
    .replaceAll('"reasons":"hidden"', '"condition":"HITL"');
  return { factors: [], day: { acts: JSON.parse(acts) } };
}
