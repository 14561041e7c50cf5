-- Three schemas. `lab` holds the tables and their helpers, and no API role can enter it. `lab_api` holds the
-- functions that run with their owner's rights, and is not served. `public` holds only a wrapper for each of
-- those, with the caller's rights.
create schema lab;
create schema lab_api;
revoke all on schema lab, lab_api from public, anon, authenticated, service_role;
grant usage on schema lab_api to anon, authenticated, service_role;

-- Makes functions of `lab_api` callable through the API by `audience` and the roles above it, and by no other.
-- A study goes from empty to thousands of sessions within minutes of its launch, and a plan that was cached while
-- it was empty would scan whole tables. So scans are off, as is the JIT compiler that their penalty would set off.
create procedure lab.expose(audience text, variadic names text[])
language plpgsql set search_path = '' as $$
declare
  roles text := case audience
    when 'anon' then 'anon, authenticated, service_role'
    when 'authenticated' then 'authenticated, service_role'
    when 'service_role' then 'service_role'
  end;
  function_name text;
  fn record;
begin
  foreach function_name in array names loop
    select pg_get_function_arguments(p.oid) as parameters, pg_get_function_result(p.oid) as result,
      oidvectortypes(p.proargtypes) as types,
      (select string_agg('$' || n, ', ') from generate_series(1, p.pronargs) n) as arguments
    into strict fn
    from pg_proc p
    where p.pronamespace = 'lab_api'::regnamespace and p.proname = function_name;

    execute format(
      $sql$
        alter function lab_api.%1$I(%2$s) security definer set search_path = '' set timezone = 'UTC'
          set enable_seqscan = off set jit = off;
        create or replace function public.%1$I(%3$s) returns %4$s language plpgsql set search_path = ''
          as $body$ begin %5$s lab_api.%1$I(%6$s); end $body$;
        revoke all on function lab_api.%1$I(%2$s), public.%1$I(%2$s)
          from public, anon, authenticated, service_role;
        grant execute on function lab_api.%1$I(%2$s), public.%1$I(%2$s) to %7$s;
      $sql$,
      function_name, fn.types, fn.parameters, fn.result,
      case fn.result when 'void' then 'perform' else 'return' end, fn.arguments, roles);
  end loop;
end $$;

-- A second lock on each table, should someone ever grant an API role its way into `lab`.
create procedure lab.seal(variadic names text[])
language plpgsql set search_path = '' as $$
declare
  table_name text;
begin
  foreach table_name in array names loop
    execute format(
      $sql$
        alter table lab.%1$I enable row level security;
        create policy functions_only on lab.%1$I using (false);
        revoke all on lab.%1$I from public, anon, authenticated, service_role;
      $sql$,
      table_name);
  end loop;
end $$;

-- PostgREST answers SQLSTATE PTnnn with HTTP status nnn. The hint is a stable word for clients to branch on.
create function lab.refuse(status integer, reason text, message text) returns void
language plpgsql set search_path = '' as $$
begin
  raise exception using errcode = 'PT' || status, hint = reason, message = message;
end $$;

-- A null counts as a failure, so that a missing argument cannot slip past a check.
create function lab.require(satisfied boolean, message text) returns void
language plpgsql set search_path = '' as $$
begin
  if satisfied is not true then perform lab.refuse(400, 'bad-input', message); end if;
end $$;

-- gen_random_uuid() is the one cryptographic source that needs no extension. Its first 12 digits are all random.
create function lab.random_hex(digits integer) returns text
language sql set search_path = '' as $$
  select left(string_agg(left(replace(gen_random_uuid()::text, '-', ''), 12), ''), digits)
  from generate_series(1, digits, 12)
$$;

create function lab.digest(secret text) returns bytea
language plpgsql immutable set search_path = '' as $$
begin
  return sha256(convert_to(secret, 'UTF8'));
end $$;

create table lab.allowances (
  key text primary key,
  remaining double precision not null,
  counted_at timestamptz not null
);

-- A token bucket that holds a minute's worth. False when it is empty.
create function lab.spend(bucket text, per_minute integer) returns boolean
language plpgsql set search_path = '' as $$
begin
  insert into lab.allowances as a values (bucket, per_minute - 1, clock_timestamp())
  on conflict (key) do update
  set remaining = least(
      per_minute, a.remaining + per_minute * greatest(extract(epoch from clock_timestamp() - a.counted_at), 0) / 60
    ) - 1,
    counted_at = clock_timestamp()
  where a.remaining + per_minute * greatest(extract(epoch from clock_timestamp() - a.counted_at), 0) / 60 >= 1;
  return found;
end $$;

-- A `Page` from up to 1,000 rows and the key of the last.
create function lab.page(items json, size bigint, last_key bigint) returns json
language sql immutable set search_path = '' as $$
  select json_build_object('rows', coalesce(items, '[]'), 'next', case when size = 1000 then last_key end)
$$;

create function lab_api.schema_version() returns integer language sql as $$ select 1 $$;

call lab.seal('allowances');
call lab.expose('anon', 'schema_version');
