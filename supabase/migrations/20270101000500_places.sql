-- Permuted blocks, reservations and expiry. docs/assignment.md explains the rules.

create function lab.current_version(study_id bigint) returns lab.versions
language plpgsql stable set search_path = '' as $$
declare
  version lab.versions;
begin
  select * into version from lab.versions v
  where v.study_id = current_version.study_id order by v.number desc limit 1;
  return version;
end $$;

create function lab.current_wave(study_id bigint) returns lab.waves
language plpgsql stable set search_path = '' as $$
declare
  wave lab.waves;
begin
  select * into wave from lab.waves w where w.study_id = current_wave.study_id order by w.number desc limit 1;
  return wave;
end $$;

-- Counts sessions into or out of their places. A null condition is a reservation.
create function lab.shift(wave_id bigint, condition text, order_id text, change integer) returns void
language plpgsql set search_path = '' as $$
begin
  update lab.waves w set waiting = w.waiting + case when shift.condition is null then change else 0 end
  where w.id = shift.wave_id;
  update lab.cells c set held = c.held + change
  where c.wave_id = shift.wave_id and c.condition = shift.condition and c.order_id = shift.order_id;
end $$;

-- The one way to change a session's status, so that the counts follow. The caller holds the session's lock.
create function lab.move(session lab.sessions, status text) returns lab.sessions
language plpgsql set search_path = '' as $$
#variable_conflict use_variable
declare
  change integer := (status in ('active', 'completed'))::integer
    - (session.status in ('active', 'completed'))::integer;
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
create function lab.expire(wave lab.waves, at_most integer) returns void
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
      returning s.condition, s.order_id, s.status
    )
    select c.condition, c.order_id, count(*)::integer as places
    from checked c where c.status = 'expired' group by c.condition, c.order_id
  loop
    perform lab.shift(wave.id, freed.condition, freed.order_id, -freed.places);
  end loop;
end $$;

create function lab.expire_all(study_id bigint) returns void
language sql set search_path = '' as $$
  select lab.expire(w, null) from lab.waves w where w.study_id = expire_all.study_id order by w.number
$$;

-- Each cell with the places that can be given out again: drawn, no longer held, and the wave refills.
create view lab.cell_places with (security_invoker) as
select c.*, case when w.refill then greatest(w.blocks * c.per_block - c.remaining - c.held, 0) else 0 end as vacant
from lab.cells c join lab.waves w on w.id = c.wave_id;

-- Whether someone more can be promised a place: in the current block, or in the whole blocks that it takes to
-- bring every condition to its target.
create function lab.has_room(wave lab.waves) returns boolean
language plpgsql set search_path = '' as $$
begin
  perform lab.expire(wave, 200);
  return (
    with conditions as (
      select sum(c.per_block) as per_block, sum(c.held) as held, sum(c.remaining + c.vacant) as free,
        ceil(wave.target * sum(c.per_block) / sum(sum(c.per_block)) over ()) as target
      from lab.cell_places c where c.wave_id = wave.id group by c.condition
    )
    select sum(free) + sum(per_block) * greatest(max(ceil((target - held - free) / per_block)), 0)
      > (select w.waiting from lab.waves w where w.id = wave.id)
    from conditions
  );
end $$;

create function lab.availability(study lab.studies, wave lab.waves) returns text
language plpgsql set search_path = '' as $$
begin
  if study.status in ('closed', 'archived') or study.synthetic then return 'closed'; end if;
  if study.status <> 'open' then return 'paused'; end if;
  return case when lab.has_room(wave) then 'open' else 'full' end;
end $$;

-- Someone who expired has come back. Once assigned they always carry on; before that they need a place.
create function lab.revive(session lab.sessions) returns lab.sessions
language plpgsql set search_path = '' as $$
declare
  wave lab.waves;
begin
  if session.status <> 'expired' then return session; end if;
  select * into wave from lab.waves w where w.id = session.wave_id for no key update;
  if session.condition is not null or (
    exists (select from lab.studies s where s.id = session.study_id and s.status in ('open', 'paused'))
    and lab.has_room(wave)
  ) then
    return lab.move(session, 'active');
  end if;
  return session;
end $$;

-- Turns a reservation into a place. Drawing without replacement permutes the block as it goes, so the next
-- assignment is stored nowhere.
create function lab.draw(session lab.sessions) returns lab.sessions
language plpgsql set search_path = '' as $$
declare
  wave lab.waves;
  refilling boolean;
  -- Uniform on [0, 1), in 48 bits.
  chance double precision := ('x' || lab.random_hex(12))::bit(48)::bigint / 2 ^ 48;
  cell record;
begin
  select * into wave from lab.waves w where w.id = session.wave_id for no key update;
  perform lab.expire(wave, 200);
  refilling := wave.refill and exists (select from lab.cell_places c where c.wave_id = wave.id and c.vacant > 0);
  if not refilling and not exists (select from lab.cells c where c.wave_id = wave.id and c.remaining > 0) then
    update lab.cells c set remaining = c.per_block where c.wave_id = wave.id;
    update lab.waves w set blocks = w.blocks + 1 where w.id = wave.id returning * into wave;
  end if;

  select * into strict cell
  from (
    select c.condition, c.order_id,
      sum(places) over (order by c.condition, c.order_id) as up_to, sum(places) over () as total
    from lab.cell_places c, lateral (select case when refilling then c.vacant else c.remaining end) p (places)
    where c.wave_id = wave.id and places > 0
  ) cumulative
  where up_to > chance * total order by up_to limit 1;

  update lab.waves w set waiting = w.waiting - 1 where w.id = wave.id;
  update lab.cells c set held = c.held + 1, remaining = c.remaining - (not refilling)::integer
  where c.wave_id = wave.id and c.condition = cell.condition and c.order_id = cell.order_id;
  update lab.sessions s
  set condition = cell.condition, order_id = cell.order_id, refilled = refilling,
    block = case when not refilling then wave.blocks end
  where s.id = session.id
  returning * into session;
  return session;
end $$;
