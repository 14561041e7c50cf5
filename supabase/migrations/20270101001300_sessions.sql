-- What researchers read of sessions, and their exclusions. Nothing here touches a recruitment ID.

create view lab.session_facts with (security_invoker) as
select s.id, s.participant_id, v.number as version, w.number as wave, s.source, s.status, s.condition,
  s.order_id as "order", s.block, s.randomised, s.refilled, s.started_at, s.finished_at, s.exclusion_note,
  s.stale_events, study.synthetic, s.step, s.last_seen_at, s.stored as event_count
from lab.sessions s
join lab.studies study on study.id = s.study_id
join lab.versions v on v.id = s.version_id
join lab.waves w on w.id = s.wave_id;

-- A list of `StoredSession`. One statement reads facts and logs, so they always agree.
create function lab.sessions_json(session_ids bigint[], with_logs boolean) returns json
language sql stable set search_path = '' as $$
  select coalesce(json_agg(stored order by f.id), '[]')
  from lab.session_facts f, lateral (
    select f.participant_id, f.version, f.wave, f.source, f.status, f.condition, f."order", f.block, f.randomised,
      f.refilled, f.started_at, f.finished_at, f.exclusion_note, f.stale_events, f.synthetic, f.step,
      f.last_seen_at, f.event_count,
      array(
        select b.events from lab.batches b where with_logs and b.session_id = f.id order by b.first_seq
      ) as batches
  ) stored
  where f.id = any (session_ids)
$$;

-- A cursor is a snapshot: which transactions had committed. Unlike a time or a serial number, it cannot step
-- over a write that began early and committed late. Transaction ids mean nothing after a crash, a restore or a
-- move, so it also names this run of the server and this copy of the table.
create function lab.cursor_prefix() returns text
language sql stable set search_path = '' as $$
  select left(md5(concat(extract(epoch from pg_postmaster_start_time()), pg_relation_filenode('lab.sessions'))), 12)
    || '@'
$$;

create function lab_api.read_sessions(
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

  -- A page looks at no more than 5,000 sessions, and returns no more than 500, or about 500 kB of logs.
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
  from wanted w, lateral (select logs is false or w.bytes_before < 500000) f (fits);

  return json_build_object(
    'sessions', lab.sessions_json(page.ids, logs is not false), 'next', page.next,
    'cursor', prefix || present, 'incremental', seen is not null,
    'total', case when page.next is null then (select s.enrolled from lab.studies s where s.id = study.id)
      else study.enrolled end);
end $$;

create function lab_api.get_session(slug text, participant_id text) returns json
language plpgsql as $$
declare
  study lab.studies := lab.study_as('viewer', slug);
  session lab.sessions := lab.session_of(study, participant_id);
begin
  perform lab.expire_all(study.id);
  -- Joined as text, because a trip through jsonb would rewrite the events.
  return concat(
    left((lab.sessions_json(array[session.id], true) -> 0)::text, -1), ',"stale":',
    (
      select coalesce(json_agg(
        json_build_object('epoch', e.epoch, 'received_at', e.received_at, 'event', e.event) order by e.id), '[]')
      from lab.stale_events e where e.session_id = session.id
    ),
    '}');
end $$;

create function lab_api.list_stale_events(slug text, after bigint default null) returns json
language plpgsql as $$
declare
  study lab.studies := lab.study_as('viewer', slug);
begin
  return (
    select lab.page(json_agg(stale order by id), count(*), max(id))
    from (
      select e.id, json_build_object(
        'participant_id', s.participant_id, 'epoch', e.epoch, 'received_at', e.received_at, 'event', e.event
      ) as stale
      from lab.stale_events e join lab.sessions s on s.id = e.session_id
      where s.study_id = study.id and e.id > coalesce(after, 0)
      order by e.id
      limit 1000
    ) events
  );
end $$;

create function lab_api.exclude_session(slug text, participant_id text, reason text) returns void
language plpgsql as $$
declare
  session lab.sessions := lab.lock_session_of(lab.study_as('editor', slug), participant_id);
begin
  reason := btrim(reason);
  perform lab.require(length(reason) between 1 and 500, 'An exclusion needs a reason of at most 500 characters.');
  if session.status in ('withdrawn', 'erased') then
    perform lab.refuse(409, 'erased', 'This session has been erased, so it is in no analysis.');
  end if;
  if session.exclusion_note = reason then return; end if;
  update lab.sessions s set exclusion_note = reason where s.id = session.id;
  perform lab.record(
    session.study_id, 'exclude', jsonb_build_object('participant_id', participant_id, 'reason', reason));
end $$;

create function lab_api.include_session(slug text, participant_id text) returns void
language plpgsql as $$
declare
  session lab.sessions := lab.lock_session_of(lab.study_as('editor', slug), participant_id);
begin
  if session.exclusion_note is null then return; end if;
  update lab.sessions s set exclusion_note = null where s.id = session.id;
  perform lab.record(session.study_id, 'include', jsonb_build_object('participant_id', participant_id));
end $$;

call lab.expose(
  'authenticated', 'read_sessions', 'get_session', 'list_stale_events', 'exclude_session', 'include_session');
