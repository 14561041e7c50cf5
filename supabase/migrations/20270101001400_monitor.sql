-- Counts for the live view and the participant flow. None of them shows an outcome.

-- The anonymous counts from before consent. Later stages follow from the sessions themselves.
create function lab.flow_json(study_key bigint) returns json
language sql stable set search_path = '' as $$
  select coalesce(
    json_agg(
      json_build_object('version', v.number, 'wave', w.number, 'stage', c.stage, 'count', c.count)
      order by v.number, w.number, c.stage),
    '[]')
  from lab.visits c join lab.waves w on w.id = c.wave_id join lab.versions v on v.id = c.version_id
  where w.study_id = study_key
$$;

create function lab_api.get_flow(slug text) returns json
language sql as $$ select lab.flow_json(study.id) from lab.study_as('viewer', slug) study $$;

create function lab_api.get_monitor(slug text) returns json
language plpgsql as $$
declare
  study lab.studies := lab.study_as('viewer', slug);
  availability text;
begin
  perform lab.expire_all(study.id);
  availability := lab.availability(study, lab.current_wave(study.id));
  return json_build_object(
    'availability', availability,
    'waves', lab.waves_json(study.id),
    'flow', lab.flow_json(study.id),
    'groups', (
      select coalesce(json_agg(
        json_build_object(
          'wave', w.number, 'condition', g.condition, 'status', g.status, 'step', g.step, 'count', g.count)
        order by w.number, g.condition, g.status, g.step), '[]')
      from (
        select s.wave_id, s.condition, s.status, s.step, count(*) from lab.sessions s
        where s.study_id = study.id group by 1, 2, 3, 4
      ) g join lab.waves w on w.id = g.wave_id
    ),
    'arrivals', (
      select coalesce(json_agg(a order by a.minute), '[]')
      from (
        select date_trunc('minute', s.started_at) as minute, count(*) from lab.sessions s
        where s.study_id = study.id and s.started_at > now() - interval '1 hour' group by 1
      ) a
    ),
    'now', now()::timestamptz(3));
end $$;

call lab.expose('authenticated', 'get_flow', 'get_monitor');
