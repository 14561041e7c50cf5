-- A function with its own search path is never inlined, so the status is worked out for each group and not each session.

create or replace function lab_api.get_monitor(slug text) returns json
language plpgsql as $$
declare
  study lab.studies := lab.study_as('viewer', slug);
  apart integer[] := (lab.current_version(study.id)).apart_from;
  current_key bigint := (lab.current_wave(study.id)).id;
  availability text;
begin
  perform lab.expire_all(study.id);
  availability := lab.availability(study, lab.current_wave(study.id));
  return json_build_object(
    'availability', availability,
    'waves', lab.waves_json(study.id),
    'waves_apart', array(
      select w.number from lab.sessions s join lab.waves w on w.id = s.wave_id join lab.versions v on v.id = s.version_id
      where apart <> '{}' and s.study_id = study.id and s.test is null and w.id <> current_key
      group by w.number having bool_and(v.number = any (apart)) order by w.number),
    'flow', lab.flow_json(study.id),
    'groups', (
      select coalesce(json_agg(
        json_build_object(
          'wave', w.number, 'condition', g.condition, 'order', g.order_id, 'status', g.status, 'step', g.step,
          'count', g.count)
        order by w.number, g.condition, g.order_id, g.status, g.step), '[]')
      from (
        select wave_id, condition, order_id, lab.monitored_status(status, ended_as) as status, step, sum(count) as count
        from (
          select s.wave_id, s.condition, s.order_id, s.status, s.ended_as, s.step, count(*)
          from lab.sessions s
          where s.study_id = study.id and s.test is null group by 1, 2, 3, 4, 5, 6
        ) alike
        group by 1, 2, 3, 4, 5
      ) g join lab.waves w on w.id = g.wave_id
    ),
    'arrivals', (
      select coalesce(json_agg(a order by a.minute, a.wave), '[]')
      from (
        select date_trunc('minute', s.started_at) as minute, w.number as wave, count(*)
        from lab.sessions s join lab.waves w on w.id = s.wave_id
        where s.study_id = study.id and s.test is null and s.started_at > now() - interval '1 hour' group by 1, 2
      ) a
    ),
    'tests', (select count(*) from lab.sessions s where s.study_id = study.id and s.test is not null),
    'now', now()::timestamptz(3));
end $$;

call lab.expose('authenticated', 'get_monitor');
