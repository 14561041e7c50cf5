-- Each page of logs waits for the one before it, so over a network their number sets the time.

create or replace function lab_api.read_sessions(
  slug text, since text default null, after bigint default null, logs boolean default true
) returns json language plpgsql as $$
declare
  study lab.studies := lab.study_as('viewer', slug);
  prefix text := lab.cursor_prefix();
  seen pg_snapshot := case when starts_with(since, prefix) then substr(since, length(prefix) + 1)::pg_snapshot end;
  present pg_snapshot;
  newest xid8;
  page record;
begin
  if after is null then perform lab.expire_all(study.id); end if;
  present := pg_current_snapshot();
  newest := greatest(pg_snapshot_xmax(present), pg_current_xact_id_if_assigned());

  -- A page looks at no more than 5,000 sessions, and returns no more than 500, or about 2 MB of logs.
  with scanned as (
    select s.id, s.bytes, s.changed from lab.sessions s
    where s.study_id = study.id and s.id > coalesce(after, 0)
    order by s.id limit 5000
  ), wanted as (
    select s.id, sum(s.bytes) over (order by s.id) - s.bytes as bytes_before
    from scanned s
    -- A restored row can bear another database's transaction id, from what is here the future.
    where seen is null or (not pg_visible_in_snapshot(s.changed, seen) and s.changed <= newest)
    order by s.id limit 500
  )
  select array_agg(w.id) filter (where fits) as ids,
    case when count(*) = 500 or not bool_and(fits) then max(w.id) filter (where fits)
      else (select max(s.id) from scanned s having count(*) = 5000) end as next
  into page
  from wanted w, lateral (select logs is false or w.bytes_before < 2000000) f (fits);

  return json_build_object(
    'sessions', lab.sessions_json(page.ids, logs is not false), 'next', page.next,
    'cursor', prefix || present, 'incremental', seen is not null,
    'total', case when page.next is null then (select s.enrolled from lab.studies s where s.id = study.id)
      else study.enrolled end);
end $$;

call lab.expose('authenticated', 'read_sessions');
