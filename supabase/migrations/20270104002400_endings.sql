-- Withdrawing keeps the way out that a session had reached, and a test is assigned outside the blocks.

-- Null while the session can go on.
create or replace function lab.outcome_of(session lab.sessions) returns jsonb
language plpgsql stable set search_path = '' as $$
declare
  ending text := case session.status when 'erased' then 'withdrawn' else session.status end;
  -- Keep the ending that the service was given, because it pays by that, even after an erasure.
  reached text := case
    when session.code is not null then 'completed'
    when session.ended_as not in ('active', 'expired') then session.ended_as
    else ending
  end;
  manifest jsonb;
begin
  if ending in ('active', 'expired') then return null; end if;
  manifest := lab.manifest_of(session);
  return lab.exit_of(
      manifest, session.source, reached, (select r.recruitment_id from lab.recruits r where r.session_id = session.id))
    || jsonb_build_object(
      'ending', ending, 'debrief', case when reached in ('completed', 'withdrawn') then manifest -> 'debrief' end)
    || jsonb_strip_nulls(jsonb_build_object('code', session.code));
end $$;

create or replace function lab_api.assign_session(token text) returns json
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
    session := case
      when session.status <> 'active' then lab.move(session, 'full')
      when session.test is not null then lab.draw_for_test(session)
      else lab.draw(session)
    end;
  end if;
  outcome := lab.outcome_of(session);
  return json_build_object('arm', case when outcome is null then (lab.arm_of(session)).view end, 'outcome', outcome);
end $$;

call lab.expose('anon', 'assign_session');
