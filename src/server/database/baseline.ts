export const ROLES = `
do $$
declare
  name text;
begin
  foreach name in array array['anon', 'authenticated', 'service_role'] loop
    -- Roles belong to the cluster, so a lock in this database does not keep out a start in another.
    begin
      if to_regrole(name) is null then execute format('create role %I nologin noinherit', name); end if;
    exception when duplicate_object or unique_violation then null;
    end;
    begin
      execute format('set local role %I', name);
      reset role;
    exception when insufficient_privilege then
      execute format('grant %I to current_user', name);
    end;
  end loop;
end $$;`;

/**
 * What a new Supabase project has before any migration runs, and this server's own two tables. It can run
 * again at every start. The default grants are as loose as Supabase's, so that a migration which forgets
 * to revoke one fails its tests here too.
 */
export const BASELINE = `
${ROLES}

create schema if not exists extensions;
create schema if not exists auth;
grant usage on schema public, extensions, auth to anon, authenticated, service_role;

do $$
begin
  if to_regclass('auth.users') is not null then return; end if;

  alter default privileges in schema public grant all on tables to anon, authenticated, service_role;
  alter default privileges in schema public grant all on sequences to anon, authenticated, service_role;
  alter default privileges in schema public grant all on functions to anon, authenticated, service_role;

  create table auth.users (
    id uuid primary key default gen_random_uuid(),
    email varchar(255) unique,
    encrypted_password varchar(255),
    raw_user_meta_data jsonb default '{}',
    created_at timestamptz default now(),
    last_sign_in_at timestamptz
  );

  create table auth.sessions (
    id uuid primary key default gen_random_uuid(),
    user_id uuid not null references auth.users on delete cascade,
    -- Counts refreshes. A refresh token is this number, signed.
    generation integer not null default 0,
    refreshed_at timestamptz not null default now()
  );
  create index on auth.sessions (user_id);

  create function auth.jwt() returns jsonb language sql stable
    return nullif(current_setting('request.jwt.claims', true), '')::jsonb;
  create function auth.uid() returns uuid language sql stable return (auth.jwt() ->> 'sub')::uuid;
  create function auth.role() returns text language sql stable return auth.jwt() ->> 'role';
  create function auth.email() returns text language sql stable return auth.jwt() ->> 'email';

  create schema gateway;
  create table gateway.secret (
    only_row boolean primary key default true check (only_row),
    value text not null
  );
  create unlogged table gateway.attempts (
    key text primary key,
    count integer not null,
    expires_at timestamptz not null
  );
  create index on gateway.attempts (expires_at);
end $$;
`;
