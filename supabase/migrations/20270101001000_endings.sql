-- Gates, assignment and completion: the checks of a stored log against its version's manifest.

create function lab.url_encode(value text) returns text
language sql immutable set search_path = '' as $$
  select string_agg(
    case when letter ~ '^[A-Za-z0-9._~-]$' then letter
      else upper(regexp_replace(encode(convert_to(letter, 'UTF8'), 'hex'), '(..)', '%\1', 'g')) end,
    '' order by n)
  from string_to_table(value, null) with ordinality letters (letter, n)
$$;

create function lab.exit_of(manifest jsonb, source text, ending text, recruitment_id text) returns jsonb
language plpgsql immutable set search_path = '' as $$
declare
  way_out jsonb := manifest -> 'exits' -> source -> ending;
  redirect text := way_out ->> 'redirect';
begin
  if strpos(redirect, '{id}') > 0 then
    -- With no ID, or an erased one, SONA's address would grant nothing.
    redirect := replace(
      redirect, '{id}', coalesce(lab.url_encode(recruitment_id), case when source <> 'sona' then '' end));
  end if;
  return jsonb_build_object('code', way_out ->> 'code', 'redirect', redirect);
end $$;

create function lab.manifest_of(session lab.sessions) returns jsonb
language plpgsql stable set search_path = '' as $$
begin
  return (select v.manifest from lab.versions v where v.id = session.version_id);
end $$;

create function lab.arm_of(session lab.sessions) returns lab.arms
language plpgsql stable set search_path = '' as $$
declare
  arm lab.arms;
begin
  select * into arm from lab.arms a
  where a.version_id = session.version_id and a.condition = session.condition and a.order_id = session.order_id;
  return arm;
end $$;

-- Null while the session can go on.
create function lab.outcome_of(session lab.sessions) returns jsonb
language plpgsql stable set search_path = '' as $$
declare
  ending text := case session.status when 'erased' then 'withdrawn' else session.status end;
  manifest jsonb;
begin
  if ending in ('active', 'expired') then return null; end if;
  manifest := lab.manifest_of(session);
  -- A finisher is owed their pay even once erased, so they keep the way out that claims it.
  return lab.exit_of(
      manifest, session.source, case when session.code is null then ending else 'completed' end,
      (select r.recruitment_id from lab.recruits r where r.session_id = session.id))
    || jsonb_build_object('ending', ending, 'debrief', case when ending = 'completed' then manifest -> 'debrief' end)
    || jsonb_strip_nulls(jsonb_build_object('code', session.code));
end $$;

-- The marks are those of `markOf` in src/core/session/events.ts. The message names none: they differ by arm.
create function lab.require_marks(log json, required text[]) returns void
language plpgsql set search_path = '' as $$
begin
  if exists (
    select unnest(required)
    except
    select e.type || ':' || coalesce(e.position, e.question, e.act, e.step, '')
    from json_to_recordset(log) as e (type text, position text, question text, act text, step text)
  ) then
    perform lab.refuse(409, 'incomplete-log', 'The stored log does not hold every required step yet.');
  end if;
end $$;

-- The verdict on a gate after the given try, or null if the log does not hold all of that try's answers.
create function lab.verdict(log json, gate jsonb, attempt integer) returns text
language plpgsql set search_path = '' as $$
begin
  return (
    with answers as (
      select e.question, e.value, row_number() over (partition by e.question order by e.seq) as try
      from json_to_recordset(log) as e (seq numeric, type text, question text, value jsonb)
      where e.type = 'answered'
    ), tries as (
      select a.try, bool_and(jsonb_typeof(a.value) is not distinct from 'number' and exists (
        select from jsonb_array_elements(q.accepted) ends where a.value between ends -> 0 and ends -> 1
      )) as passed
      from jsonb_to_recordset(gate -> 'questions') as q (key text, accepted jsonb)
      join answers a on a.question = q.key and a.try <= attempt
      group by a.try
      having count(*) = jsonb_array_length(gate -> 'questions')
    )
    select case
      when gate -> 'questions' = '[]' or bool_or(t.passed) then 'pass'
      when count(*) < attempt then null
      when attempt < (gate ->> 'tries')::integer then 'retry'
      else 'fail'
    end
    from tries t
  );
end $$;

create function lab.grade(session lab.sessions, log json, gate jsonb, attempt integer) returns jsonb
language plpgsql set search_path = '' as $$
declare
  verdict text := lab.verdict(log, gate, attempt);
begin
  if verdict is null then
    perform lab.refuse(409, 'incomplete-log', 'The stored log does not hold every answer to this page yet.');
  end if;
  if verdict = 'fail' and session.status in ('active', 'expired') then
    session := lab.move(session, gate ->> 'ending');
  end if;
  return jsonb_build_object('verdict', verdict, 'outcome', lab.outcome_of(session));
end $$;

create function lab_api.grade_page(token text, page text, attempt integer) returns json
language plpgsql as $$
declare
  session lab.sessions := lab.lock_session(token);
  gate jsonb := jsonb_path_query_first(
    lab.manifest_of(session), '$.gates[*] ? (@.page == $page)', jsonb_build_object('page', page));
begin
  perform lab.require(gate is not null, 'This study has no such page to grade.');
  perform lab.require(attempt between 1 and (gate ->> 'tries')::integer, 'This page allows no such try.');
  if session.status in ('withdrawn', 'erased') then
    return json_build_object('verdict', 'fail', 'outcome', lab.outcome_of(session));
  end if;
  return lab.grade(session, lab.log_of(session.id), gate, attempt);
end $$;

create function lab_api.assign_session(token text) returns json
language plpgsql as $$
declare
  session lab.sessions := lab.lock_session(token);
  manifest jsonb;
  log json;
  gate jsonb;
  outcome jsonb;
begin
  if session.condition is null and session.status in ('active', 'expired') then
    manifest := lab.manifest_of(session);
    log := lab.log_of(session.id);
    -- Graded again here, so that a browser gains nothing by skipping `grade_page`.
    for gate in select jsonb_array_elements(manifest -> 'gates') loop
      outcome := lab.grade(session, log, gate, (gate ->> 'tries')::integer) -> 'outcome';
      if outcome <> 'null' then return json_build_object('arm', null, 'outcome', outcome); end if;
    end loop;
    perform lab.require_marks(log, array(select jsonb_array_elements_text(manifest -> 'beforeAssignment')));
    session := lab.revive(session);
    session := case session.status when 'active' then lab.draw(session) else lab.move(session, 'full') end;
  end if;
  outcome := lab.outcome_of(session);
  return json_build_object('arm', case when outcome is null then (lab.arm_of(session)).view end, 'outcome', outcome);
end $$;

create function lab_api.finish_session(token text, last_seq integer) returns json
language plpgsql as $$
declare
  session lab.sessions := lab.lock_session(token);
  log json;
begin
  if session.status not in ('active', 'expired') then return lab.outcome_of(session); end if;
  if session.condition is null then
    perform lab.refuse(409, 'incomplete-log', 'This session has not been assigned yet.');
  end if;
  if (last_seq between 1 and session.stored) is not true then
    perform lab.refuse(409, 'incomplete-log', format('The log is stored only up to event %s.', session.stored));
  end if;
  log := lab.log_of(session.id);
  perform lab.require_marks(log, (lab.arm_of(session)).required);

  -- One compressed row is several times quicker to read than the batches.
  delete from lab.batches b where b.session_id = session.id;
  insert into lab.batches values (session.id, 1, log);
  update lab.sessions s
  set code = coalesce(
    lab.manifest_of(session) -> 'exits' -> session.source -> 'completed' ->> 'code',
    'OL-' || upper(lab.random_hex(8)))
  where s.id = session.id;
  return lab.outcome_of(lab.move(session, 'completed'));
end $$;

call lab.expose('anon', 'grade_page', 'assign_session', 'finish_session');
