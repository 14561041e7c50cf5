-- Publishing. The argument is a `Publication` (src/core/study/publish.ts).

create function lab.version_json(version lab.versions) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'version', version.number, 'hash', version.hash, 'day_hash', version.day_hash,
    'log_format', version.log_format, 'published_at', version.published_at, 'published_by', version.published_by)
$$;

create function lab.arm_names(version_id bigint) returns text[]
language sql stable set search_path = '' as $$
  select array_agg(a.condition || ' ' || a.order_id order by a.condition, a.order_id)
  from lab.arms a where a.version_id = arm_names.version_id
$$;

-- A new version carries on in the current wave while it can, and passes on only the settings that it changed.
create function lab.follow_recruitment(previous lab.versions, version lab.versions) returns void
language plpgsql set search_path = '' as $$
declare
  was jsonb := previous.recruitment;
  wanted jsonb := version.recruitment;
  wave lab.waves := lab.current_wave(version.study_id);
begin
  if was -> 'ratios' is distinct from wanted -> 'ratios'
    or lab.arm_names(previous.id) <> lab.arm_names(version.id)
  then
    perform lab.record_wave(lab.begin_wave(
      version, null, (wanted ->> 'target')::integer, wanted -> 'ratios', (wanted ->> 'refill')::boolean));
  elsif was - 'sources' <> wanted - 'sources' then
    update lab.waves w
    set target = case when was -> 'target' = wanted -> 'target' then w.target else (wanted ->> 'target')::integer end,
      refill = case when was -> 'refill' = wanted -> 'refill' then w.refill else (wanted ->> 'refill')::boolean end,
      expires_after = make_interval(mins => (wanted ->> 'expireMinutes')::integer)
    where w.id = wave.id
    returning * into wave;
    perform lab.record_wave(wave);
  end if;
end $$;

-- The caller holds the study's lock.
create function lab.publish(study lab.studies, publication json) returns json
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
    hash text, "dayHash" text, "logFormat" integer, source text, study json, entry json, common json, arms json,
    manifest jsonb, recruitment jsonb);
  perform lab.require(
    given.study ->> 'id' = study.slug,
    format('The file''s id must be "%s", the address of this study. For another id, make a copy.', study.slug));
  perform lab.require(
    given is not null and given.hash ~ '^[0-9a-f]{64}$' and json_array_length(given.arms) between 1 and 144
      and given.manifest ?& array['gates', 'beforeAssignment', 'exits', 'debrief']
      and given.recruitment ?& array['refill', 'sources', 'ratios']
      and (given.recruitment ->> 'expireMinutes')::integer > 0,
    'The publication is incomplete.');
  perform lab.require_source(given.source);
  perform lab.require_title(given.study ->> 'title');
  perform lab.require_target((given.recruitment ->> 'target')::integer);

  update lab.drafts d set published_revision = d.revision where d.study_id = study.id;
  if given.hash = previous.hash then return lab.version_json(previous) || '{"created": false}'; end if;
  if previous.number >= 1000 then
    perform lab.refuse(409, 'too-many', 'A study can have at most 1,000 versions.');
  end if;

  insert into lab.versions (
    study_id, number, hash, day_hash, log_format, source, study, entry, common, manifest, recruitment,
    published_by)
  values (
    study.id, coalesce(previous.number, 0) + 1, given.hash, given."dayHash", given."logFormat", given.source,
    given.study, given.entry, given.common, given.manifest, given.recruitment, lab.actor())
  returning * into version;
  insert into lab.arms (version_id, condition, order_id, view, required)
  select version.id, a.condition, a."order", a.view, a.required
  from json_to_recordset(given.arms) as a (condition text, "order" text, view json, required text[]);
  update lab.studies s set title = given.study ->> 'title' where s.id = study.id;

  perform lab.record(study.id, 'publish', jsonb_build_object('version', version.number, 'hash', version.hash));
  perform lab.follow_recruitment(previous, version);
  return lab.version_json(version) || '{"created": true}';
end $$;

create function lab_api.publish_version(slug text, publication json) returns json
language sql as $$ select lab.publish(lab.lock_study_as('editor', slug), publication) $$;

create function lab_api.list_versions(slug text) returns json
language plpgsql as $$
declare
  study_key bigint := (lab.study_as('viewer', slug)).id;
begin
  return (
    select coalesce(json_agg(lab.version_json(v) order by v.number), '[]')
    from lab.versions v where v.study_id = study_key
  );
end $$;

create function lab_api.get_version(slug text, version integer) returns json
language plpgsql as $$
declare
  study_key bigint := (lab.study_as('viewer', slug)).id;
  frozen record;
begin
  select v.number as version, v.hash, v.day_hash, v.log_format, v.published_at, v.published_by, v.source, v.study
  into frozen
  from lab.versions v where v.study_id = study_key and v.number = version;
  if not found then
    perform lab.refuse(404, 'unknown-version', format('This study has no version %s.', version));
  end if;
  return to_json(frozen);
end $$;

call lab.expose('authenticated', 'publish_version', 'list_versions', 'get_version');
