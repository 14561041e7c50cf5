-- Which versions are analysed together is worked out from their content (src/core/study/lineage.ts). Publishing
-- passes that on, so that only those people count towards one target.

alter table lab.versions
  drop day_hash,
  add fresh_start boolean not null default false,
  -- The earlier versions whose participants are not analysed with this one's.
  add apart_from integer[] not null default '{}',
  -- Its preregistration, as it was worded then. Null for a version that release 0.1.0 froze.
  add plan_text json;

-- False for a wave that a researcher started, whose target is its own.
alter table lab.waves add follows_file boolean not null default false;

update lab.waves w set follows_file = true
where exists (select from lab.versions v where v.study_id = w.study_id and v.published_at = w.started_at);

create or replace function lab.version_json(version lab.versions) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'version', version.number, 'hash', version.hash, 'fresh_start', version.fresh_start,
    'sources', version.recruitment -> 'sources', 'log_format', version.log_format,
    'published_at', version.published_at, 'published_by', version.published_by)
$$;

-- Listing every way in hashes the same as listing none, which for a study that names a service means that one alone.
create function lab.is_published_as(publication json, version lab.versions) returns boolean
language sql immutable set search_path = '' as $$
  select coalesce(
    publication ->> 'hash' = version.hash
      and (publication -> 'recruitment' -> 'sources')::jsonb = version.recruitment -> 'sources',
    false)
$$;

-- The real sessions that will be analysed with those of this version.
create function lab.sample_of(version lab.versions) returns setof lab.sessions
language sql stable set search_path = '' as $$
  select s.* from lab.sessions s join lab.versions v on v.id = s.version_id
  where s.study_id = version.study_id and s.test is null and v.number <> all (version.apart_from)
$$;

-- The file's target, less the places that earlier randomised waves of the same sample hold.
create function lab.target_left(version lab.versions, wave lab.waves) returns integer
language sql stable set search_path = '' as $$
  select greatest((version.recruitment ->> 'target')::integer - count(*), 0)
  from lab.sample_of(version) s
  where s.wave_id <> wave.id and s.randomised and s.status in ('active', 'completed')
$$;

-- A new version carries on in the current wave while it can, and passes on only the settings that it changed.
create or replace function lab.follow_recruitment(previous lab.versions, version lab.versions) returns void
language plpgsql set search_path = '' as $$
declare
  was jsonb := previous.recruitment;
  wanted jsonb := version.recruitment;
  before lab.waves := lab.current_wave(version.study_id);
  wave lab.waves := before;
  starts_wave boolean := was -> 'ratios' is distinct from wanted -> 'ratios'
    or lab.arm_names(previous.id) <> lab.arm_names(version.id)
    or previous.number = any (version.apart_from);
begin
  if starts_wave then
    wave := lab.begin_wave(
      version, null, (wanted ->> 'target')::integer, wanted -> 'ratios', (wanted ->> 'refill')::boolean);
  end if;
  update lab.waves w set
    follows_file = w.follows_file or starts_wave,
    target = case
      when starts_wave or (w.follows_file and was -> 'target' <> wanted -> 'target') then lab.target_left(version, w)
      else w.target end,
    refill = case
      when w.follows_file and was -> 'refill' <> wanted -> 'refill' then (wanted ->> 'refill')::boolean
      else w.refill end,
    expires_after = make_interval(mins => (wanted ->> 'expireMinutes')::integer)
  where w.id = wave.id
  returning * into wave;
  if starts_wave or (wave.target, wave.refill) <> (before.target, before.refill) then
    perform lab.record_wave(wave);
  end if;
end
$$;

-- How many real sessions each version has had since the last fresh start.
create function lab.people_by_version(study_key bigint) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_object_agg(number, people), '{}') from (
    select v.number, count(*) as people from lab.sessions s join lab.versions v on v.id = s.version_id
    where s.study_id = study_key and s.test is null
      and v.number >= all (select f.number from lab.versions f where f.study_id = study_key and f.fresh_start)
    group by v.number
  ) counted
$$;

drop function public.publish_version, lab_api.publish_version, lab.publish;

-- The caller holds the study's lock.
create function lab.publish(
  study lab.studies, publication json, fresh_start boolean default false, apart_from integer[] default '{}'
) returns jsonb
language plpgsql set search_path = '' as $$
declare
  previous lab.versions := lab.current_version(study.id);
  version lab.versions;
  given record;
begin
  perform lab.require(json_typeof(publication) = 'object', 'The publication must be an object.');
  if octet_length(publication::text) > 20000000 then
    perform lab.refuse(413, 'too-large', 'The study and its views are larger than the limit of 20 MB.');
  end if;
  select * into given from json_to_record(publication) as p (
    hash text, "logFormat" integer, source text, study json, entry json, common json, arms json, manifest jsonb,
    recruitment jsonb);
  perform lab.require(
    given.study ->> 'id' = study.slug,
    format('The file''s id must be "%s", the address of this study. For another id, make a copy.', study.slug));
  perform lab.require(
    given is not null and given.hash ~ '^[0-9a-f]{64}$' and json_array_length(given.arms) between 1 and 600
      and given.manifest ?& array['gates', 'beforeAssignment', 'exits', 'debrief']
      and given.recruitment ?& array['refill', 'sources', 'ratios']
      and (given.recruitment ->> 'expireMinutes')::integer > 0,
    'The publication is incomplete.');
  perform lab.require_source(given.source);
  perform lab.require_title(given.study ->> 'title');
  perform lab.require_target((given.recruitment ->> 'target')::integer);

  update lab.drafts d set published_revision = d.revision where d.study_id = study.id;
  -- A fresh start applies only if there are people to set apart. That also makes a repeated one harmless.
  fresh_start := fresh_start and lab.people_by_version(study.id) <> '{}';
  if lab.is_published_as(publication, previous) and not fresh_start then
    return lab.version_json(previous) || '{"created": false}';
  end if;
  if previous.number >= 1000 then
    perform lab.refuse(409, 'too-many', 'A study can have at most 1,000 versions.');
  end if;

  insert into lab.versions (
    study_id, number, hash, log_format, source, study, entry, common, manifest, recruitment, published_by,
    plan_text, fresh_start, apart_from)
  values (
    study.id, coalesce(previous.number, 0) + 1, given.hash, given."logFormat", given.source, given.study,
    given.entry, given.common, given.manifest, given.recruitment, lab.actor(), publication -> 'planText', fresh_start,
    case when fresh_start then array(select generate_series(1, previous.number)) else apart_from end)
  returning * into version;
  perform lab.store_arms(version.id, given.arms, publication -> 'pieces');
  update lab.studies s set title = given.study ->> 'title' where s.id = study.id;
  perform lab.record(
    study.id, 'publish',
    jsonb_build_object('version', version.number, 'hash', version.hash, 'fresh_start', fresh_start));
  perform lab.follow_recruitment(previous, version);
  return lab.version_json(version) || '{"created": true}';
end
$$;

create function lab.require_reviewed(
  study lab.studies, publication json, fresh_start boolean, latest integer, revision integer
) returns void
language plpgsql set search_path = '' as $$
declare
  previous lab.versions := lab.current_version(study.id);
begin
  -- The same content is no conflict, which makes a retry safe.
  if latest <> coalesce(previous.number, 0)
    and (not lab.is_published_as(publication, previous) or (fresh_start and not previous.fresh_start))
  then
    perform lab.refuse(409, 'stale-version', format(
      '%s has published version %s since you looked. Review the changes again.',
      coalesce(previous.published_by, 'Someone else'), previous.number));
  end if;
  if revision <> (select d.revision from lab.drafts d where d.study_id = study.id) then
    perform lab.refuse(409, 'stale-draft', 'The draft has changed since you reviewed it. Review the changes again.');
  end if;
end
$$;

-- A rehearsal returns the same answer but is rolled back, so the preview of publishing is always accurate.
create function lab_api.publish_version(
  slug text, publication json, latest integer default null, revision integer default null,
  apart_from integer[] default null, fresh_start boolean default false, rehearse boolean default false
) returns json
language plpgsql as $$
declare
  study lab.studies;
  wave lab.waves;
  report jsonb;
begin
  study := lab.lock_study_as('editor', slug);
  perform lab.require(
    coalesce(cardinality(apart_from), 0) <= 1000 and (0 < all (apart_from) or apart_from is null),
    'The versions to set apart must be a list of their numbers.');
  perform lab.require_reviewed(study, publication, fresh_start is true, latest, revision);
  wave := lab.current_wave(study.id);
  report := jsonb_build_object(
    'people_by_version', lab.people_by_version(study.id), 'ways_in_before', lab.sources_of(study),
    'wave_before', case when wave.id is not null then lab.wave_json(wave) end);
  report := report || lab.publish(study, publication, fresh_start is true, coalesce(apart_from, '{}'));
  report := report || jsonb_build_object(
    'wave', lab.wave_json(lab.current_wave(study.id)), 'ways_in', lab.sources_of(study));
  if rehearse then
    raise sqlstate 'OL000';
  end if;
  -- A rehearsal can come before the images are uploaded.
  perform lab.freeze_images(study.id, publication -> 'study' -> 'images');
  return report;
exception when sqlstate 'OL000' then
  return report;
end
$$;

create or replace function lab_api.get_version(slug text, version integer) returns json
language plpgsql as $$
declare
  study_key bigint := (lab.study_as('viewer', slug)).id;
  frozen record;
begin
  select
    v.number as version, v.hash, v.fresh_start, v.log_format, v.published_at, v.published_by, v.source, v.study,
    v.plan_text, v.recruitment -> 'sources' as sources,
    (
      select count(*) from lab.sessions s
      where s.study_id = study_key and s.version_id < v.id and s.test is distinct from 'link'
    ) as consented_before
  into frozen
  from lab.versions v where v.study_id = study_key and v.number = version;
  if not found then
    perform lab.refuse(404, 'unknown-version', format('This study has no version %s.', version));
  end if;
  return to_json(frozen);
end
$$;

create or replace function lab.study_json(study lab.studies) returns json
language sql stable set search_path = '' as $$
  select json_build_object(
    'slug', study.slug, 'title', study.title, 'status', study.status, 'synthetic', study.synthetic,
    'role', lab.role_in(study.id), 'version', v.number,
    'unpublished_changes', d.revision is distinct from d.published_revision and d.source is distinct from v.source,
    'sessions', (select count(*) from lab.sessions s where s.study_id = study.id and s.test is distinct from 'link'),
    'completed', sample.completed,
    -- An earlier wave takes nobody more, so it counts for the places that it holds.
    'target', coalesce(w.target + sample.held_earlier, 0),
    'created_at', study.created_at, 'updated_at', greatest(study.updated_at, d.saved_at))
  from lab.drafts d, lab.current_version(study.id) v, lab.current_wave(study.id) w, lateral (
    select
      count(*) filter (where s.status = 'completed') as completed,
      count(*) filter (
        where s.wave_id <> w.id and s.condition is not null and s.status in ('active', 'completed')) as held_earlier
    from lab.sample_of(v) s
  ) sample
  where d.study_id = study.id
$$;

call lab.expose('authenticated', 'publish_version', 'get_version');
