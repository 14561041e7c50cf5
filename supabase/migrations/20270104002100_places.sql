-- Tests hold no place, and a service's replacement is not turned away. docs/assignment.md explains the rules.

-- The condition that a test link asked for.
alter table lab.sessions add test_condition text;

create function lab.places_held(status text, test text) returns integer
language sql immutable set search_path = '' as $$
  select (status in ('active', 'completed') and test is null)::integer
$$;

create or replace function lab.move(session lab.sessions, status text) returns lab.sessions
language plpgsql set search_path = '' as $$
#variable_conflict use_variable
declare
  change integer := lab.places_held(status, session.test) - lab.places_held(session.status, session.test);
begin
  if change <> 0 then perform lab.shift(session.wave_id, session.condition, session.order_id, change); end if;
  update lab.sessions s
  set status = status,
    last_seen_at = case when status = 'active' then now() else s.last_seen_at end,
    finished_at = case when status <> 'active' then coalesce(s.finished_at, now()) end
  where s.id = session.id
  returning * into session;
  return session;
end $$;

-- There is no scheduler: whoever needs the counts expires what is due. A session that was seen in the meantime
-- only has its next check put off, so each is looked at about once per expiry period.
create or replace function lab.expire(wave lab.waves, at_most integer) returns void
language plpgsql set search_path = '' as $$
declare
  freed record;
begin
  if not exists (
    select from lab.sessions s where s.wave_id = wave.id and s.status = 'active' and s.check_at <= now()
  ) then
    return;
  end if;
  perform from lab.waves w where w.id = wave.id for no key update;
  for freed in
    with checked as (
      update lab.sessions s
      set check_at = s.last_seen_at + wave.expires_after,
        status = case when s.last_seen_at + wave.expires_after <= now() then 'expired' else 'active' end
      where s.id = any (array(
        select due.id from lab.sessions due
        where due.wave_id = wave.id and due.status = 'active' and due.check_at <= now()
        order by due.check_at limit at_most
        -- A locked session is in use, and its holder may be waiting for this wave.
        for no key update skip locked))
      returning s.condition, s.order_id, s.status, s.test
    )
    select c.condition, c.order_id, count(*)::integer as places
    from checked c where c.status = 'expired' and c.test is null group by c.condition, c.order_id
  loop
    perform lab.shift(wave.id, freed.condition, freed.order_id, -freed.places);
  end loop;
end $$;

-- A service counts its own places, and hands on a returned one without telling us. So for its people, only finishers
-- count towards the target, and places that are merely held do not.
create function lab.has_room_for(wave lab.waves, sources jsonb) returns boolean
language plpgsql set search_path = '' as $$
begin
  if lab.has_room(wave) then return true; end if;
  if not sources <@ '["prolific", "sona", "connect"]' then return false; end if;
  return wave.target > (select sum(c.held) from lab.cells c where c.wave_id = wave.id) - (
    select count(*) from lab.sessions s
    where s.wave_id = wave.id and s.status = 'active' and s.condition is not null and s.test is null);
end $$;

-- Whether the study is open to a newcomer from this source. With no source, it is full once any way in is full.
drop function lab.availability(lab.studies, lab.waves);
create function lab.availability(study lab.studies, wave lab.waves, source text default null) returns text
language plpgsql set search_path = '' as $$
begin
  if study.status in ('closed', 'archived') or study.synthetic then return 'closed'; end if;
  if study.status <> 'open' then return 'paused'; end if;
  return case when lab.has_room_for(wave, coalesce(to_jsonb(source), lab.sources_of(study)))
    then 'open' else 'full' end;
end $$;

-- Someone who expired has come back. Once assigned they always carry on; before that they need a place.
create or replace function lab.revive(session lab.sessions) returns lab.sessions
language plpgsql set search_path = '' as $$
declare
  wave lab.waves;
begin
  if session.status <> 'expired' then return session; end if;
  select * into wave from lab.waves w where w.id = session.wave_id for no key update;
  if session.condition is not null or session.test is not null or (
    exists (select from lab.studies s where s.id = session.study_id and s.status in ('open', 'paused'))
    and lab.has_room_for(wave, to_jsonb(session.source))
  ) then
    return lab.move(session, 'active');
  end if;
  return session;
end $$;

-- Leaves the blocks alone. It still draws by the wave's ratios, since a likely preview may turn out to be a person.
create function lab.draw_for_test(session lab.sessions) returns lab.sessions
language plpgsql set search_path = '' as $$
begin
  update lab.sessions s
  set (condition, order_id) = (
    select a.condition, a.order_id
    from lab.arms a
    left join (
      select c.condition, sum(c.per_block) as per_block from lab.cells c
      where c.wave_id = session.wave_id group by c.condition
    ) c on c.condition = a.condition
    where a.version_id = s.version_id
    order by (a.condition = s.test_condition) desc, -ln(1 - random()) / c.per_block nulls last, random()
    limit 1)
  where s.id = session.id
  returning * into session;
  return session;
end $$;
