-- From the recruitment link to a session.

create function lab.public_study(slug text) returns lab.studies
language plpgsql set search_path = '' as $$
declare
  study lab.studies;
begin
  select * into study from lab.studies s
  where s.slug = public_study.slug and not s.synthetic
    and exists (select from lab.versions v where v.study_id = s.id);
  if not found then perform lab.refuse_unknown_study(slug); end if;
  return study;
end $$;

create function lab_api.study_entry(slug text) returns json
language plpgsql as $$
declare
  study lab.studies := lab.public_study(slug);
  version lab.versions := lab.current_version(study.id);
begin
  return json_build_object(
    'availability', lab.availability(study, lab.current_wave(study.id)),
    'sources', version.recruitment -> 'sources', 'view', version.entry);
end $$;

create function lab_api.count_visit(slug text, source text, stage text) returns json
language plpgsql as $$
declare
  study lab.studies := lab.public_study(slug);
  version lab.versions := lab.current_version(study.id);
begin
  perform lab.require(
    stage in ('arrived', 'turned_away', 'declined'), 'The stage must be arrived, turned_away or declined.');
  perform lab.require(version.manifest -> 'exits' ? source, 'There is no such source of participants.');
  if lab.spend('visit:' || study.id, 12000) then
    insert into lab.visits as v values ((lab.current_wave(study.id)).id, version.id, stage, 1)
    on conflict on constraint visits_pkey do update set count = v.count + 1;
  -- Someone who declines is told where to go even when they cannot be counted.
  elsif stage <> 'declined' then
    perform lab.refuse(429, 'rate-limit', 'Too many visits are being counted. Try again in a moment.');
  end if;
  return lab.exit_of(version.manifest, source, case stage when 'declined' then stage end, null);
end $$;

-- Letter case is ignored, because people type these in. The outer hash rules out length extension.
create function lab.keyed_hash(study lab.studies, source text, value text) returns bytea
language plpgsql immutable set search_path = '' as $$
begin
  return sha256(decode(study.secret, 'hex') || lab.digest(study.secret || source || ':' || lower(value)));
end $$;

-- Null for nothing, for what is too long, and for a placeholder that its service never filled in.
create function lab.filled(value text) returns text
language plpgsql immutable set search_path = '' as $$
begin
  value := btrim(value);
  return case when length(value) between 1 and 100 and value !~ '[%{}<>$\[\][:cntrl:]]'
    and value !~* '^(x+|null|undefined|prolific_pid|session_id|study_id|survey_code|(participant|assignment)id)$'
  then value end;
end $$;

-- Each pattern is wider than what the service sends today, so that a change there locks nobody out.
create function lab.checked_id(source text, given text) returns text
language plpgsql set search_path = '' as $$
declare
  id text := lab.filled(given);
begin
  if coalesce(btrim(given), '') = '' then
    if source in ('open', 'lab') then return null; end if;
    perform lab.refuse(400, 'missing-id', 'This link needs your participant ID.');
  end if;
  if id is null or id !~ (case source
    when 'sona' then '^[0-9]{2,10}$'
    when 'prolific' then '^[A-Za-z0-9_-]{3,64}$'
    when 'connect' then '^[A-Za-z0-9_-]{3,64}$'
    else '.'
  end) then
    perform lab.refuse(400, 'bad-id', 'This is not a valid participant ID.');
  end if;
  return id;
end $$;

create function lab.add_token(session_id bigint, token text) returns void
language plpgsql set search_path = '' as $$
begin
  if (select count(*) from lab.tokens t where t.session_id = add_token.session_id) >= 100 then
    perform lab.refuse(409, 'too-many', 'This session has been opened in too many browsers.');
  end if;
  insert into lab.tokens values (lab.digest(token), session_id);
end $$;

create function lab.require_writer(writer text) returns void
language plpgsql set search_path = '' as $$
begin
  perform lab.require(length(writer) between 1 and 100, 'The writer must be 1 to 100 characters.');
end $$;

create function lab.snapshot_of(session lab.sessions) returns json
language plpgsql stable set search_path = '' as $$
declare
  outcome jsonb := lab.outcome_of(session);
begin
  return (
    select json_build_object(
      'epoch', session.epoch, 'participant_id', session.participant_id, 'source', session.source,
      'entry', v.entry, 'common', v.common, 'arm', (lab.arm_of(session)).view,
      'events', lab.log_of(session.id), 'outcome', outcome)
    from lab.versions v where v.id = session.version_id
  );
end $$;

create function lab_api.resume_session(token text, writer text) returns json
language plpgsql as $$
#variable_conflict use_variable
declare
  session lab.sessions := lab.revive(lab.lock_session(token));
begin
  perform lab.require_writer(writer);
  -- Their place has gone: say so now, not after more work.
  if session.status = 'expired' then session := lab.move(session, 'full'); end if;
  if session.status not in ('withdrawn', 'erased') then
    update lab.sessions s
    set epoch = s.epoch + (s.writer is distinct from writer)::integer, writer = writer,
      last_seen_at = case when s.status = 'active' then now() else s.last_seen_at end
    where s.id = session.id
    returning * into session;
  end if;
  return lab.snapshot_of(session);
end $$;

create function lab.enrol(study lab.studies, version_id bigint, token text, writer text, recruit jsonb)
returns json language plpgsql set search_path = '' as $$
declare
  wave lab.waves := lab.current_wave(study.id);
  link_source text := recruit ->> 'source';
  availability text;
  session lab.sessions;
begin
  if link_source = 'personal' and not exists (
    select from lab.personal_links l where l.key = lower(recruit ->> 'id') and l.study_id = study.id
  ) then
    return '{"result": "unknown-link"}';
  end if;
  perform from lab.waves w where w.id = wave.id for no key update;
  availability := case when study.enrolled >= 500000 then 'full' else lab.availability(study, wave) end;
  if availability <> 'open' then return json_build_object('result', availability); end if;

  insert into lab.sessions (
    study_id, version_id, wave_id, participant_id, source, randomised, writer, id_hash, submission_hash, check_at)
  values (
    study.id, version_id, wave.id, 'p' || lab.random_hex(12), link_source, wave.randomised, writer,
    lab.keyed_hash(study, link_source, recruit ->> 'id'),
    -- A short one could be guessed, so it proves nothing.
    case when length(recruit ->> 'submission') >= 16
      then lab.keyed_hash(study, link_source, recruit ->> 'submission') end,
    now() + wave.expires_after)
  returning * into session;
  insert into lab.tokens values (lab.digest(token), session.id);
  if session.id_hash is not null then
    insert into lab.recruits values (session.id, recruit ->> 'id', recruit ->> 'submission', recruit ->> 'project');
  end if;
  if link_source = 'personal' then
    update lab.personal_links l set used = true where l.key = lower(recruit ->> 'id');
  end if;
  update lab.waves w set waiting = w.waiting + 1 where w.id = wave.id;
  update lab.studies s set enrolled = s.enrolled + 1 where s.id = study.id;
  return json_build_object('result', 'started', 'snapshot', lab.snapshot_of(session));
end $$;

create function lab_api.start_session(token text, writer text, slug text, recruit json) returns json
language plpgsql as $$
declare
  study lab.studies := lab.public_study(slug);
  link_source text := recruit ->> 'source';
  token_hash bytea := lab.digest(token);
  version lab.versions;
  clean jsonb;
  wanted_hash bytea;
  earlier lab.sessions;
begin
  perform lab.require(length(token) = 64 and token ~ '^[0-9a-f]+$', 'The token must be 32 random bytes as hex.');
  perform lab.require_writer(writer);
  -- Enrolments take turns here. People who are taking part never need this lock.
  select * into study from lab.studies s where s.id = study.id for no key update;

  select s.* into earlier from lab.tokens t join lab.sessions s on s.id = t.session_id where t.hash = token_hash;
  if earlier.study_id <> study.id then
    perform lab.refuse(409, 'token-taken', 'This token belongs to another study.');
  elsif not found then
    version := lab.current_version(study.id);
    if (version.recruitment -> 'sources' ? link_source) is not true then
      perform lab.refuse(400, 'source-off', 'This study does not take participants through this link.');
    end if;
    clean := jsonb_build_object(
      'source', link_source, 'id', lab.checked_id(link_source, recruit ->> 'id'),
      'submission', lab.filled(recruit ->> 'submission'), 'project', lab.filled(recruit ->> 'project'));
    if not lab.spend('enrol:' || study.id, 6000) then
      perform lab.refuse(429, 'rate-limit', 'Too many people are starting at once. Try again in a moment.');
    end if;

    wanted_hash := lab.keyed_hash(study, link_source, clean ->> 'id');
    select * into earlier from lab.sessions s where s.id_hash = wanted_hash;
    if not found then return lab.enrol(study, version.id, token, writer, clean); end if;
    if (earlier.submission_hash = lab.keyed_hash(study, link_source, clean ->> 'submission')) is not true then
      return '{"result": "taken"}';
    end if;
    perform lab.add_token(earlier.id, token);
  end if;
  return json_build_object('result', 'resumed', 'snapshot', lab_api.resume_session(token, writer));
end $$;

call lab.expose('anon', 'study_entry', 'count_visit', 'start_session', 'resume_session');
