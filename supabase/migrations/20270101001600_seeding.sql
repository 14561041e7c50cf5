-- What ships with the product: the library of files, the first studies, and simulated sessions.

create function lab.require_researcher() returns void
language plpgsql set search_path = '' as $$
begin
  if not lab.is_service() and not exists (select from lab.members m where m.user_id = auth.uid()) then
    perform lab.refuse(403, 'forbidden', 'This account has no rights yet. Ask a colleague for an invitation.');
  end if;
end $$;

create function lab_api.list_library() returns json
language plpgsql as $$
begin
  perform lab.require_researcher();
  return (
    select coalesce(json_agg(file order by file.path collate "C"), '[]')
    from (select l.path, l.kind, l.title from lab.library l) file
  );
end $$;

create function lab_api.get_library_file(path text) returns json
language plpgsql as $$
declare
  file lab.library;
begin
  perform lab.require_researcher();
  select * into file from lab.library l where l.path = get_library_file.path;
  if not found then
    perform lab.refuse(404, 'unknown-file', format('The library has no file "%s".', left(path, 200)));
  end if;
  return to_json(file);
end $$;

create function lab_api.seed_library(files json) returns void
language plpgsql as $$
begin
  perform lab.require(json_typeof(files) = 'array', 'The files must be a list.');
  -- Several servers may start at once.
  lock table lab.library in exclusive mode;
  -- Supabase refuses a DELETE with no WHERE.
  delete from lab.library where true;
  insert into lab.library select * from json_populate_recordset(null::lab.library, files);
end $$;

create function lab_api.seed_study(publication json, open boolean default false, synthetic boolean default false)
returns json language plpgsql as $$
declare
  file_id text := publication -> 'study' ->> 'id';
  study lab.studies;
begin
  perform lab.require(length(file_id) <= 60, 'The publication is incomplete.');
  insert into lab.seeded values (file_id) on conflict do nothing;
  if not found or exists (select from lab.studies s where s.slug = file_id) then
    return '{"created": false}';
  end if;
  study := lab.add_study(file_id, publication -> 'study' ->> 'title', publication ->> 'source', synthetic);
  perform lab.publish(study, publication);
  if study.synthetic or seed_study.open then
    perform lab_api.set_status(file_id, case when study.synthetic then 'closed' else 'open' end);
  end if;
  perform lab.give_ownerless_studies_to_administrators();
  return '{"created": true}';
end $$;

create function lab_api.get_installation() returns json
language sql as $$
  select json_build_object(
    'administrators', (select count(*) from lab.members m where m.role = 'administrator'),
    'studies', array(select s.slug from lab.studies s order by s.id))
$$;

create function lab_api.import_sessions(slug text, records json) returns json
language plpgsql as $$
declare
  study_key bigint := (lab.lock_study_as('editor', slug)).id;
  given record;
  session_key bigint;
  imported integer := 0;
begin
  if not (select s.synthetic from lab.studies s where s.id = study_key) then
    perform lab.refuse(409, 'not-synthetic', 'Simulated sessions can go only into a synthetic study.');
  end if;
  perform lab.require(json_typeof(records) = 'array', 'The records must be a list.');
  if json_array_length(records) > 200 then
    perform lab.refuse(413, 'too-large', 'Import at most 200 sessions at a time.');
  end if;

  for given in
    select r.*, v.id as version_id, w.id as wave_id,
      case when json_typeof(r.events) = 'array' then json_array_length(r.events) end as event_count,
      exists (
        select from lab.arms a where a.version_id = v.id and a.condition = r.condition and a.order_id = r."order"
      ) as has_arm
    from json_to_recordset(records) as r (
      participant_id text, version integer, wave integer, source text, status text, condition text, "order" text,
      block integer, randomised boolean, refilled boolean, started_at timestamptz, finished_at timestamptz,
      exclusion_note text, step text, events json)
    left join lab.versions v on v.study_id = study_key and v.number = r.version
    left join lab.waves w on w.study_id = study_key and w.number = r.wave
  loop
    perform lab.require(
      length(given.participant_id) between 1 and 60 and given.event_count is not null
        and given.version_id + given.wave_id is not null and (given.has_arm or given.condition is null),
      format(
        'Record "%s" needs an id, events, and a version, wave, condition and order that this study has.',
        left(given.participant_id, 60)));
    perform lab.require_capacity(given.event_count, octet_length(given.events::text));
    insert into lab.sessions (
      study_id, version_id, wave_id, participant_id, source, status, condition, order_id, block, randomised,
      refilled, stored, bytes, step, exclusion_note, started_at, last_seen_at, finished_at)
    values (
      study_key, given.version_id, given.wave_id, given.participant_id, given.source, given.status,
      given.condition, given."order", given.block, given.randomised, given.refilled, given.event_count,
      octet_length(given.events::text), left(given.step, 100), left(given.exclusion_note, 500), given.started_at,
      coalesce(given.finished_at, given.started_at), given.finished_at)
    on conflict do nothing
    returning id into session_key;
    continue when not found;
    insert into lab.batches values (session_key, 1, given.events);
    imported := imported + 1;
  end loop;

  update lab.studies s set enrolled = s.enrolled + imported where s.id = study_key;
  if imported > 0 then perform lab.record(study_key, 'import', jsonb_build_object('count', imported)); end if;
  return json_build_object('imported', imported);
end $$;

call lab.expose('authenticated', 'list_library', 'get_library_file', 'import_sessions');
call lab.expose('service_role', 'seed_library', 'seed_study', 'get_installation');
