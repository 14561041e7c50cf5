create function lab.wave_json(wave lab.waves) returns json
language sql stable set search_path = '' as $$
  select json_build_object(
    'wave', wave.number, 'name', wave.name, 'target', wave.target, 'ratios', wave.ratios,
    'targets', json_object_agg(r.key, ceil(wave.target * r.value::numeric / r.total)),
    'randomised', wave.randomised, 'refill', wave.refill,
    'block_size', (select sum(c.per_block) from lab.cells c where c.wave_id = wave.id),
    'started_at', wave.started_at)
  from (select key, value, sum(value::numeric) over () as total from jsonb_each_text(wave.ratios)) r
$$;

create function lab.waves_json(study_id bigint) returns json
language sql stable set search_path = '' as $$
  select coalesce(json_agg(lab.wave_json(w) order by w.number), '[]')
  from lab.waves w where w.study_id = waves_json.study_id
$$;

create function lab.require_target(target integer) returns void
language sql set search_path = '' as $$
  select lab.require(target between 1 and 100000, 'The target must be between 1 and 100,000.')
$$;

-- Every condition of the version with its ratio, zero where none was given.
create function lab.checked_ratios(version lab.versions, ratios jsonb) returns jsonb
language plpgsql set search_path = '' as $$
declare
  given record;
begin
  perform lab.require(jsonb_typeof(ratios) = 'object', 'The ratios must give a number for each condition.');
  for given in select * from jsonb_each(ratios) loop
    perform lab.require(
      exists (select from lab.arms a where a.version_id = version.id and a.condition = given.key),
      format('The published version has no condition "%s".', left(given.key, 60)));
    perform lab.require(
      given.value::text ~ '^([0-9]{1,2}|100)$',
      format('The ratio of %s must be a whole number from 0 to 100.', given.key));
  end loop;
  perform lab.require(jsonb_path_exists(ratios, '$.* ? (@ > 0)'), 'At least one ratio must be above zero.');
  return (
    select jsonb_object_agg(a.condition, coalesce(ratios -> a.condition, '0'))
    from lab.arms a where a.version_id = version.id
  );
end $$;

-- The caller holds the study's lock. A current wave that nobody has joined is replaced, not followed.
create function lab.begin_wave(version lab.versions, name text, target integer, ratios jsonb, refill boolean)
returns lab.waves language plpgsql set search_path = '' as $$
declare
  wave lab.waves := lab.current_wave(version.study_id);
  next_number integer := coalesce(wave.number, 0) + case
    when wave.id is null or exists (
      select from lab.sessions s where s.study_id = version.study_id and s.wave_id = wave.id
    ) then 1 else 0 end;
  divisor integer := 0;
  ratio integer;
begin
  perform lab.require_target(target);
  ratios := lab.checked_ratios(version, ratios);
  for ratio in select value::integer from jsonb_each(ratios) loop divisor := gcd(divisor, ratio); end loop;

  insert into lab.waves (study_id, number, name, target, ratios, randomised, refill, expires_after)
  values (
    version.study_id, next_number, coalesce(name, 'Wave ' || next_number), target, ratios,
    not jsonb_path_exists(ratios, '$.* ? (@ == 0)'), refill,
    make_interval(mins => (version.recruitment ->> 'expireMinutes')::integer))
  on conflict (study_id, number) do update
  set name = excluded.name, target = excluded.target, ratios = excluded.ratios, randomised = excluded.randomised,
    refill = excluded.refill, expires_after = excluded.expires_after, started_at = excluded.started_at
  returning * into wave;

  delete from lab.cells c where c.wave_id = wave.id;
  insert into lab.cells (wave_id, condition, order_id, per_block)
  select wave.id, a.condition, a.order_id, (wave.ratios ->> a.condition)::integer / divisor
  from lab.arms a
  where a.version_id = version.id and (wave.ratios ->> a.condition)::integer > 0;
  return wave;
end $$;

create function lab.record_wave(wave lab.waves) returns void
language sql set search_path = '' as $$
  select lab.record(wave.study_id, 'wave', jsonb_build_object(
    'wave', wave.number, 'name', wave.name, 'target', wave.target, 'randomised', wave.randomised,
    'refill', wave.refill,
    'ratios', (select string_agg(key || ' ' || value, ', ' order by key) from jsonb_each_text(wave.ratios))))
$$;

create function lab.published_version(study lab.studies) returns lab.versions
language plpgsql set search_path = '' as $$
declare
  version lab.versions := lab.current_version(study.id);
begin
  if version.id is null then perform lab.refuse(409, 'unpublished', 'Publish the study first.'); end if;
  return version;
end $$;

create function lab_api.list_waves(slug text) returns json
language sql as $$ select lab.waves_json(study.id) from lab.study_as('viewer', slug) study $$;

create function lab_api.start_wave(slug text, name text, target integer, ratios jsonb, refill boolean default false)
returns json language plpgsql as $$
declare
  version lab.versions := lab.published_version(lab.lock_study_as('editor', slug));
  wave lab.waves;
begin
  perform lab.require(length(name) <= 100, 'The name of a wave can be at most 100 characters.');
  if (lab.current_wave(version.study_id)).number >= 100 then
    perform lab.refuse(409, 'too-many', 'A study can have at most 100 waves.');
  end if;
  wave := lab.begin_wave(version, nullif(btrim(name), ''), target, ratios, coalesce(refill, false));
  perform lab.record_wave(wave);
  return lab.wave_json(wave);
end $$;

create function lab_api.set_target(slug text, target integer) returns json
language plpgsql as $$
declare
  version lab.versions := lab.published_version(lab.lock_study_as('editor', slug));
  wave lab.waves := lab.current_wave(version.study_id);
begin
  perform lab.require_target(target);
  update lab.waves w set target = set_target.target where w.id = wave.id returning * into wave;
  perform lab.record_wave(wave);
  return lab.wave_json(wave);
end $$;

call lab.expose('authenticated', 'list_waves', 'start_wave', 'set_target');
