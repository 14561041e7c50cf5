-- The append-only log of a session.

create function lab.lock_session(token text) returns lab.sessions
language plpgsql set search_path = '' as $$
declare
  token_hash bytea := lab.digest(token);
  session lab.sessions;
begin
  select * into session from lab.sessions s
  where s.id = (select t.session_id from lab.tokens t where t.hash = token_hash)
  for no key update;
  if not found then perform lab.refuse(404, 'unknown-session', 'There is no session with this token.'); end if;
  return session;
end $$;

-- Events are objects, so any brackets at a batch's ends are its own.
create function lab.log_of(session_id bigint) returns json
language plpgsql stable set search_path = '' as $$
begin
  return (
    select concat('[', string_agg(btrim(b.events::text, E'[] \t\r\n'), ',' order by b.first_seq), ']')
    from lab.batches b where b.session_id = log_of.session_id
  );
end $$;

-- Refuses a malformed batch, and gives the range of a good one. What the events mean is left to replay.
create function lab.batch_range(events json, out first_seq integer, out last_seq integer)
language plpgsql set search_path = '' as $$
declare
  batch jsonb;
  event jsonb;
begin
  if octet_length(events::text) > 262144 then
    perform lab.refuse(413, 'too-large', 'A batch of events can be at most 256 kB.');
  end if;
  batch := events;
  if jsonb_typeof(batch) is distinct from 'array' or batch = '[]' or batch @? 'strict $.**{4}' then
    perform lab.refuse(400, 'bad-input', 'The events must be a list of one or more flat objects.');
  end if;
  if jsonb_array_length(batch) > 500 then
    perform lab.refuse(413, 'too-large', 'A batch can hold at most 500 events.');
  end if;
  if (batch -> 0 ->> 'seq' ~ '^[1-9][0-9]{0,8}$') is not true then
    perform lab.refuse(400, 'bad-input', 'An event''s seq must be a whole number from 1.');
  end if;
  first_seq := batch -> 0 ->> 'seq';
  last_seq := first_seq + jsonb_array_length(batch) - 1;

  for seq in first_seq..last_seq loop
    event := batch -> (seq - first_seq);
    if (
      event -> 'seq' = seq::text::jsonb and jsonb_typeof(event -> 'type') = 'string'
      and jsonb_typeof(event -> 't') = 'number'
    ) is not true then
      perform lab.refuse(400, 'bad-input', format('The next event must have seq %s, a type and a time.', seq));
    elsif jsonb_typeof(event -> 'value') = 'string' and length(event ->> 'value') > 5000 then
      perform lab.refuse(413, 'too-large', 'An answer can be at most 5,000 characters.');
    end if;
  end loop;
end $$;

create function lab.require_capacity(event_count integer, bytes integer) returns void
language plpgsql set search_path = '' as $$
begin
  if event_count > 10000 or bytes > 4000000 then
    perform lab.refuse(413, 'session-full', 'A session can hold at most 10,000 events and 4 MB.');
  end if;
end $$;

-- Each event of a batch, beside whether the log has the same at that seq. Null where the log has none yet.
create function lab.compare_with_log(session_id bigint, events json, first_seq integer)
returns table (seq integer, event json, is_same boolean)
language sql stable set search_path = '' as $$
  select (first_seq + sent.n - 1)::integer, sent.event, sent.event::jsonb = logged.event::jsonb
  from json_array_elements(events) with ordinality sent (event, n)
  left join (
    select b.first_seq + e.n - 1 as seq, e.event
    from lab.batches b, json_array_elements(b.events) with ordinality e (event, n)
    -- No batch is longer than 500 events, but for a completed log, which starts at 1.
    where b.session_id = compare_with_log.session_id
      and (b.first_seq = 1 or abs(b.first_seq - compare_with_log.first_seq) < 500)
  ) logged on logged.seq = first_seq + sent.n - 1
$$;

create function lab.refuse_conflict(seq integer) returns void
language sql set search_path = '' as $$
  select lab.refuse(409, 'conflict', format('Event %s is already stored, with other content.', seq))
  where seq is not null
$$;

create function lab.keep_stale(session lab.sessions, writer_epoch integer, events json, first_seq integer)
returns void language plpgsql set search_path = '' as $$
begin
  perform lab.refuse_conflict(min(kept.seq))
  from lab.stale_events kept
  join json_array_elements(events) with ordinality sent (event, n) on kept.seq = first_seq + sent.n - 1
  where kept.session_id = session.id and kept.epoch = writer_epoch and kept.event::jsonb <> sent.event::jsonb;

  -- What reached the log before the takeover, and lost only its reply, is not stale.
  with added as (
    insert into lab.stale_events (session_id, epoch, seq, event)
    select session.id, writer_epoch, c.seq, c.event
    from lab.compare_with_log(session.id, events, first_seq) c where c.is_same is not true order by c.seq
    on conflict do nothing
    returning octet_length(event::text) as bytes
  )
  update lab.sessions s
  set (stale_events, bytes) = (select s.stale_events + count(*), s.bytes + sum(a.bytes) from added a)
  where s.id = session.id and exists (select from added)
  returning s.* into session;
  perform lab.require_capacity(session.stale_events, session.bytes);
end $$;

-- For a batch that is not simply the next one. Gives the part of it that is new, or null.
create function lab.unstored_part(session lab.sessions, events json, first_seq integer) returns json
language plpgsql set search_path = '' as $$
declare
  differing integer;
  unstored json;
begin
  if first_seq > session.stored + 1 then
    perform lab.refuse(
      409, 'gap', format('The log ends at event %s, and this batch starts at %s.', session.stored, first_seq));
  end if;
  select min(c.seq) filter (where not c.is_same), json_agg(c.event order by c.seq) filter (where c.is_same is null)
  into differing, unstored
  from lab.compare_with_log(session.id, events, first_seq) c;
  perform lab.refuse_conflict(differing);
  if unstored is not null and session.status = 'completed' then
    perform lab.refuse(409, 'ended', 'This session is complete, and its log is closed.');
  end if;
  return unstored;
end $$;

create function lab_api.append_events(token text, epoch integer, events json, step text default null)
returns json language plpgsql as $$
#variable_conflict use_variable
declare
  span record := lab.batch_range(events);
  session lab.sessions := lab.lock_session(token);
begin
  if (epoch between 1 and session.epoch) is not true then
    perform lab.refuse(409, 'unknown-epoch', 'This session has had no such writer.');
  end if;
  if length(step) > 100 then perform lab.refuse(400, 'bad-input', 'A step''s id is at most 100 characters.'); end if;
  -- An outbox that was still draining must not bring back what was erased, nor retry for ever.
  if session.status in ('withdrawn', 'erased') then
    return json_build_object('stored', span.last_seq, 'stale', false);
  end if;
  if epoch < session.epoch then
    perform lab.keep_stale(session, epoch, events, span.first_seq);
    return json_build_object('stored', session.stored, 'stale', true);
  end if;

  if span.first_seq <> session.stored + 1 or session.status <> 'active' then
    events := lab.unstored_part(session, events, span.first_seq);
    if events is null then return json_build_object('stored', session.stored, 'stale', false); end if;
    session := lab.revive(session);
  end if;

  session.bytes := session.bytes + octet_length(events::text);
  perform lab.require_capacity(span.last_seq, session.bytes);
  with batch as (insert into lab.batches values (session.id, session.stored + 1, events))
  update lab.sessions s
  set stored = span.last_seq, bytes = session.bytes, step = coalesce(step, s.step), last_seen_at = now()
  where s.id = session.id;
  return json_build_object('stored', span.last_seq, 'stale', false);
end $$;

call lab.expose('anon', 'append_events');
