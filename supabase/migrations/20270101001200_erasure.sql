-- An erased session keeps its row as a tombstone, so that the participant flow stays true and its ID stays used.

-- Erases these sessions' recruitment IDs. With `keep_unpaid`, a finisher's waits until they are marked paid.
create function lab.erase_ids(session_ids bigint[], keep_unpaid boolean) returns json
language plpgsql set search_path = '' as $$
declare
  to_keep bigint[];
  to_erase bigint[];
  erased text[];
  kept integer;
begin
  -- Someone who is still taking part may yet finish, and SONA's credit address needs their ID.
  select array_agg(s.id) filter (where waits), array_agg(s.id) filter (where not waits)
  into to_keep, to_erase
  from lab.sessions s,
    lateral (select keep_unpaid and s.paid_at is null and (s.code is not null or s.status = 'active')) w (waits)
  where s.id = any (session_ids);

  update lab.recruits r set erase_when_paid = true where r.session_id = any (to_keep);
  get diagnostics kept = row_count;
  with gone as (delete from lab.recruits r where r.session_id = any (to_erase) returning r.recruitment_id)
  select array_agg(lower(recruitment_id)) into erased from gone;
  update lab.personal_links l set key = null where l.key = any (erased) and l.used;
  return json_build_object('erased', coalesce(cardinality(erased), 0), 'kept', kept);
end $$;

create function lab.erase(session lab.sessions, reason text, keep_unpaid boolean) returns lab.sessions
language plpgsql set search_path = '' as $$
begin
  delete from lab.batches b where b.session_id = session.id;
  delete from lab.stale_events e where e.session_id = session.id;
  update lab.sessions s
  set stored = 0, stale_events = 0, bytes = 0, step = null, writer = null, exclusion_note = null
  where s.id = session.id;
  -- A researcher's reason for an exclusion may quote the answers.
  update lab.audit a set detail = a.detail - 'reason'
  where a.study_id = session.study_id and a.action = 'exclude'
    and a.detail ->> 'participant_id' = session.participant_id;
  session := lab.move(session, case session.status when 'withdrawn' then 'withdrawn' else reason end);
  perform lab.erase_ids(array[session.id], keep_unpaid);
  return session;
end $$;

create function lab_api.withdraw_session(token text) returns json
language plpgsql as $$
declare
  session lab.sessions := lab.lock_session(token);
begin
  if session.status not in ('withdrawn', 'erased') then
    session := lab.erase(session, 'withdrawn', true);
    perform lab.record(session.study_id, 'withdraw', jsonb_build_object('participant_id', session.participant_id));
  end if;
  return lab.outcome_of(session);
end $$;

create function lab_api.erase_session(slug text, participant_id text, keep_unpaid boolean) returns void
language plpgsql as $$
declare
  session lab.sessions := lab.lock_session_of(lab.lock_study_as('owner', slug), participant_id);
begin
  perform lab.require(keep_unpaid is not null, 'Say whether to keep the ID until it is paid.');
  perform lab.erase(session, 'erased', keep_unpaid);
  perform lab.record(
    session.study_id, 'erase', jsonb_build_object('participant_id', participant_id, 'keep_unpaid', keep_unpaid));
end $$;

create function lab_api.erase_recruitment_ids(slug text, keep_unpaid boolean) returns json
language plpgsql as $$
declare
  study lab.studies := lab.lock_study_as('owner', slug);
  counts json;
begin
  perform lab.require(keep_unpaid is not null, 'Say whether to keep IDs until they are paid.');
  perform lab.expire_all(study.id);
  counts := lab.erase_ids(array(select s.id from lab.sessions s where s.study_id = study.id), keep_unpaid);
  perform lab.record(study.id, 'erase_ids', counts::jsonb);
  return counts;
end $$;

create function lab_api.list_erasures(after bigint default null) returns json
language sql as $$
  select lab.page(json_agg(erasure order by id), count(*), max(id))
  from (
    select s.id, json_build_object(
      'slug', study.slug, 'participant_id', s.participant_id,
      'status', case when s.status in ('withdrawn', 'erased') then s.status end,
      'keep_id', r.session_id is not null) as erasure
    from lab.sessions s
    join lab.studies study on study.id = s.study_id
    left join lab.recruits r on r.session_id = s.id
    where s.id > coalesce(after, 0)
      and (s.status in ('withdrawn', 'erased') or (s.id_hash is not null and r.erase_when_paid is not false))
    order by s.id
    limit 1000
  ) erasures
$$;

create function lab_api.apply_erasures(erasures json) returns json
language plpgsql as $$
declare
  erasure record;
  session lab.sessions;
  applied integer := 0;
begin
  perform lab.require(json_typeof(erasures) = 'array', 'The erasures must be a list.');
  for erasure in
    select * from json_to_recordset(erasures) as e (slug text, participant_id text, status text, keep_id boolean)
  loop
    perform lab.require(
      coalesce(erasure.status, 'erased') in ('withdrawn', 'erased') and erasure.keep_id is not null,
      'An erasure needs keep_id, and a status of withdrawn, erased or null.');
    with named as materialized (
      select * from lab.sessions s where s.participant_id = erasure.participant_id for no key update
    )
    select named.* into session from named join lab.studies study on study.id = named.study_id
    where study.slug = erasure.slug;
    continue when not found;
    if erasure.status is null then
      perform lab.erase_ids(array[session.id], erasure.keep_id);
    else
      perform lab.erase(session, erasure.status, erasure.keep_id);
    end if;
    applied := applied + 1;
  end loop;
  return json_build_object('applied', applied);
end $$;

call lab.expose('anon', 'withdraw_session');
call lab.expose('authenticated', 'erase_session', 'erase_recruitment_ids');
call lab.expose('service_role', 'list_erasures', 'apply_erasures');
