-- Who may do what, and the record of what they did.

create function lab.is_service() returns boolean
language sql stable set search_path = '' as $$
  select coalesce(auth.jwt() ->> 'role' = 'service_role', false)
$$;

create function lab.actor() returns text
language sql stable set search_path = '' as $$ select auth.jwt() ->> 'email' $$;

-- Roles are compared only within one team: a study's, or the installation's.
create function lab.rank(role text) returns integer
language sql immutable set search_path = '' as $$
  select array_position(array['viewer', 'editor', 'owner', 'creator', 'administrator'], role)
$$;

create function lab.role_in(team bigint) returns text
language sql stable set search_path = '' as $$
  select case
    when not lab.is_service() then
      (select m.role from lab.members m where m.user_id = auth.uid() and m.study_id is not distinct from team)
    when team is null then 'administrator'
    else 'owner'
  end
$$;

create function lab.refuse_unknown_study(slug text) returns void
language sql set search_path = '' as $$
  select lab.refuse(404, 'unknown-study', format('There is no study "%s" that you can open.', left(slug, 60)))
$$;

-- The study, if the caller has at least this role in it. An outsider cannot tell that it exists.
create function lab.study_as(needed text, slug text) returns lab.studies
language plpgsql set search_path = '' as $$
declare
  study lab.studies;
  held text;
begin
  select * into study from lab.studies s where s.slug = study_as.slug;
  if found then held := lab.role_in(study.id); end if;
  if held is null then perform lab.refuse_unknown_study(slug); end if;
  if lab.rank(held) < lab.rank(needed) then
    perform lab.refuse(403, 'forbidden', format('This needs the role of %s, and yours is %s.', needed, held));
  end if;
  return study;
end $$;

-- The same, for a change that enrolments and other changes must wait for.
create function lab.lock_study_as(needed text, slug text) returns lab.studies
language plpgsql set search_path = '' as $$
declare
  study lab.studies := lab.study_as(needed, slug);
begin
  update lab.studies s set updated_at = now() where s.id = study.id returning * into study;
  if not found then perform lab.refuse_unknown_study(slug); end if;
  return study;
end $$;

create function lab.require_installation_role(needed text) returns void
language plpgsql set search_path = '' as $$
begin
  if coalesce(lab.rank(lab.role_in(null)), 0) < lab.rank(needed) then
    perform lab.refuse(
      403, 'forbidden', format('This needs the role of %s. Ask an administrator for an invitation.', needed));
  end if;
end $$;

create function lab.session_of(study lab.studies, participant_id text) returns lab.sessions
language plpgsql set search_path = '' as $$
declare
  session lab.sessions;
begin
  -- By pseudonym first, or statistics from a small study would have it walk through a large one.
  with named as materialized (select * from lab.sessions s where s.participant_id = session_of.participant_id)
  select * into session from named where named.study_id = study.id;
  if not found then
    perform lab.refuse(
      404, 'unknown-session', format('This study has no participant "%s".', left(participant_id, 60)));
  end if;
  return session;
end $$;

create function lab.lock_session_of(study lab.studies, participant_id text) returns lab.sessions
language plpgsql set search_path = '' as $$
declare
  session lab.sessions := lab.session_of(study, participant_id);
begin
  select * into session from lab.sessions s where s.id = session.id for no key update;
  return session;
end $$;

-- Does nothing for a null study.
create function lab.record(study_id bigint, action text, detail jsonb default '{}') returns void
language sql set search_path = '' as $$
  insert into lab.audit (study_id, actor, action, detail, study_status, completed)
  select s.id, case when action <> 'withdraw' then lab.actor() end, action, detail, s.status,
    (select count(*) from lab.sessions p where p.study_id = s.id and p.status = 'completed')
  from lab.studies s
  where s.id = record.study_id
$$;

create function lab_api.log_access(slug text, action text, detail json default '{}') returns void
language plpgsql as $$
declare
  study lab.studies := lab.study_as('viewer', slug);
begin
  perform lab.require(action in ('look', 'export', 'replay'), 'The action must be look, export or replay.');
  perform lab.require(
    json_typeof(detail) = 'object' and octet_length(detail::text) <= 2000,
    'The detail must be an object of at most 2,000 bytes.');
  perform lab.require(
    octet_length(detail::jsonb::text) <= 4000
      and not jsonb_path_exists(detail::jsonb, 'strict $.* ? (@.type() == "object" || @.type() == "array")'),
    'The detail may hold only text, ordinary numbers, booleans and nulls.');
  if not lab.spend('access:' || study.id, 600) then
    perform lab.refuse(429, 'rate-limit', 'Too many looks, exports and replays. Try again in a moment.');
  end if;
  perform lab.record(study.id, action, detail::jsonb);
end $$;

create function lab_api.list_audit(slug text, actions text[] default null, after bigint default null)
returns json language plpgsql as $$
declare
  study lab.studies := lab.study_as('viewer', slug);
begin
  return (
    select lab.page(json_agg(entry order by entry.id desc), count(*), min(entry.id))
    from (
      select a.id, a.at, a.actor, a.action, a.detail, a.study_status, a.completed
      from lab.audit a
      where a.study_id = study.id and (after is null or a.id < after)
        and (actions is null or a.action = any (actions))
      order by a.id desc
      limit 1000
    ) entry
  );
end $$;

call lab.expose('authenticated', 'log_access', 'list_audit');
