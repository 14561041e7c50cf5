-- From the recruitment link to a session: what a link is told before consent, and which consent was given.

create index on lab.sessions (submission_hash) where submission_hash is not null;

-- Why a link cannot start a session, as far as that can be said without a service's ID. Null if it can.
create function lab.standing_of(study lab.studies, link jsonb) returns text
language plpgsql set search_path = '' as $$
declare
  link_source text := link ->> 'source';
  own_hash bytea := lab.keyed_hash(study, link_source, lab.filled(link ->> 'id'));
  proof_hash bytea := lab.keyed_hash(study, link_source, lab.filled(link ->> 'submission'));
begin
  if link ->> 'test' is not null then
    return case when not exists (select from lab.test_links(study) l where l.key = link ->> 'test')
      then 'unknown-link' end;
  end if;
  if exists (select from lab.sessions s where s.submission_hash = proof_hash) then return 'returning'; end if;
  if link_source in ('personal', 'lab') and (
    exists (select from lab.sessions s where s.id_hash = own_hash)
    or exists (select from lab.erased_ids e where e.hash = own_hash)
  ) then
    return 'taken';
  end if;
  if link_source = 'personal' and not exists (
    select from lab.personal_links l where l.key = lower(link ->> 'id') and l.study_id = study.id
  ) then
    return 'unknown-link';
  end if;
  return null;
end $$;

drop function public.study_entry(text), lab_api.study_entry(text);
create function lab_api.study_entry(slug text, link json default null) returns json
language plpgsql as $$
declare
  study lab.studies := lab.public_study(slug);
  version lab.versions := lab.current_version(study.id);
begin
  return json_build_object(
    'availability', case when link ->> 'test' is not null then 'open'
      else lab.availability(study, lab.current_wave(study.id), link ->> 'source') end,
    'standing', lab.standing_of(study, link::jsonb),
    'sources', lab.sources_of(study), 'version', version.number, 'view', version.entry);
end $$;

-- `elapsed_ms` is the one clock that all of a person's devices share, and that none of them can set.
create or replace function lab.snapshot_of(session lab.sessions) returns json
language plpgsql stable set search_path = '' as $$
declare
  outcome jsonb := lab.outcome_of(session);
begin
  return (
    select json_build_object(
      'epoch', session.epoch, 'participant_id', session.participant_id, 'source', session.source,
      'elapsed_ms', round(1000 * extract(epoch from now() - session.started_at)),
      'entry', v.entry, 'common', v.common, 'arm', (lab.arm_of(session)).view,
      'events', lab.log_of(session.id), 'outcome', outcome)
    from lab.versions v where v.id = session.version_id
  );
end $$;

create function lab_api.peek_session(token text) returns json
language sql as $$ select lab.snapshot_of(lab.lock_session(token)) $$;

-- `recruit` has been checked, and has no session yet. The caller holds the study's lock.
create or replace function lab.enrol(study lab.studies, version_id bigint, token text, writer text, recruit jsonb)
returns json language plpgsql set search_path = '' as $$
declare
  wave lab.waves := lab.current_wave(study.id);
  link_source text := recruit ->> 'source';
  test text := case
    when recruit ->> 'test' is not null then 'link'
    when lab.looks_like_preview(link_source, recruit ->> 'submission') then 'preview'
  end;
  wanted text;
  availability text;
  session lab.sessions;
begin
  if lab.standing_of(study, recruit) = 'unknown-link' then return '{"result": "unknown-link"}'; end if;
  perform from lab.waves w where w.id = wave.id for no key update;
  availability := case
    when study.enrolled >= 500000 then 'full'
    when test = 'link' then 'open'
    else lab.availability(study, wave, link_source)
  end;
  if availability <> 'open' then return json_build_object('result', availability); end if;
  if test = 'link' then
    select l.condition into wanted from lab.test_links(study) l where l.key = recruit ->> 'test';
  end if;

  insert into lab.sessions (
    study_id, version_id, wave_id, participant_id, source, test, test_condition, randomised, writer, id_hash,
    submission_hash, check_at)
  values (
    study.id, version_id, wave.id, 'p' || lab.random_hex(12), link_source, test, wanted,
    wave.randomised and wanted is null, writer, lab.keyed_hash(study, link_source, recruit ->> 'id'),
    -- A short submission ID could be guessed, so it is not accepted as proof of who someone is.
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
  perform lab.shift(wave.id, null, null, lab.places_held(session.status, test));
  update lab.studies s set enrolled = s.enrolled + 1 where s.id = study.id;
  return json_build_object('result', 'started', 'snapshot', lab.snapshot_of(session));
end $$;

-- `version` is the one whose consent page was agreed to.
drop function public.start_session(text, text, text, json), lab_api.start_session(text, text, text, json);
create function lab_api.start_session(token text, writer text, slug text, recruit json, version integer default null)
returns json language plpgsql as $$
declare
  study lab.studies := lab.public_study(slug);
  link_source text := recruit ->> 'source';
  token_hash bytea := lab.digest(token);
  latest lab.versions;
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
    clean := case when recruit ->> 'test' is not null
      then jsonb_build_object('source', 'open', 'test', recruit ->> 'test')
      else jsonb_build_object(
        'source', link_source, 'id', lab.checked_id(link_source, recruit ->> 'id'),
        'submission', lab.filled(recruit ->> 'submission'), 'project', lab.filled(recruit ->> 'project'))
    end;
    if not lab.spend('enrol:' || study.id, 6000) then
      perform lab.refuse(429, 'rate-limit', 'Too many people are starting at once. Try again in a moment.');
    end if;

    wanted_hash := lab.keyed_hash(study, link_source, clean ->> 'id');
    select * into earlier from lab.sessions s where s.id_hash = wanted_hash;
    if not found then
      if exists (select from lab.erased_ids e where e.hash = wanted_hash) then return '{"result": "taken"}'; end if;
      if (clean ? 'test' or lab.sources_of(study) ? link_source) is not true then
        perform lab.refuse(400, 'source-off', 'This study does not take participants through this link.');
      end if;
      latest := lab.current_version(study.id);
      if version <> latest.number and not exists (
        select from lab.versions v
        where v.study_id = study.id and v.number = version and v.entry::jsonb = latest.entry::jsonb
      ) then
        return '{"result": "outdated"}';
      end if;
      return lab.enrol(study, latest.id, token, writer, clean);
    end if;
    if (earlier.submission_hash = lab.keyed_hash(study, link_source, clean ->> 'submission')) is not true then
      return '{"result": "taken"}';
    end if;
    perform lab.add_token(earlier.id, token);
  end if;
  return json_build_object('result', 'resumed', 'snapshot', lab_api.resume_session(token, writer));
end $$;

call lab.expose('anon', 'study_entry', 'peek_session', 'start_session');
