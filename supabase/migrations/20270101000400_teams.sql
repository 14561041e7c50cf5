-- Invitations and members, of a study or (with a null slug) of the installation.

create function lab.team_to_manage(slug text) returns bigint
language plpgsql set search_path = '' as $$
begin
  if slug is not null then return (lab.study_as('owner', slug)).id; end if;
  perform lab.require_installation_role('administrator');
  return null;
end $$;

create function lab.require_role_of(team bigint, role text) returns void
language sql set search_path = '' as $$
  select case
    when team is null then
      lab.require(role in ('administrator', 'creator'), 'The role must be administrator or creator.')
    else lab.require(role in ('owner', 'editor', 'viewer'), 'The role must be owner, editor or viewer.')
  end
$$;

-- Changes of membership are rare, so they all take turns. Two owners cannot then remove each other at once.
create function lab.lock_teams() returns void
language sql set search_path = '' as $$ select pg_advisory_xact_lock(hashtext('oversight-lab teams')) $$;

create function lab.join_team(team bigint, user_id uuid, role text) returns void
language sql set search_path = '' as $$
  insert into lab.members as m (study_id, user_id, role) values (team, user_id, role)
  on conflict on constraint one_role do update set role = excluded.role
  where lab.rank(excluded.role) > lab.rank(m.role)
$$;

create function lab.give_ownerless_studies_to_administrators() returns void
language sql set search_path = '' as $$
  select lab.join_team(s.id, administrator.user_id, 'owner')
  from lab.studies s, lab.members administrator
  where administrator.role = 'administrator'
    and not exists (select from lab.members m where m.study_id = s.id and m.role = 'owner')
$$;

create function lab_api.get_account() returns json
language sql as $$
  select json_build_object('user_id', auth.uid(), 'email', lab.actor(), 'role', lab.role_in(null))
$$;

create function lab_api.create_invitation(slug text, role text) returns json
language plpgsql as $$
declare
  team bigint;
  token text := lab.random_hex(48);
  invitation lab.invitations;
begin
  perform lab.lock_teams();
  team := lab.team_to_manage(slug);
  perform lab.require_role_of(team, role);
  delete from lab.invitations i where i.expires_at < now();
  if (select count(*) from lab.invitations i where i.study_id = team and i.redeemed_by is null) >= 200 then
    perform lab.refuse(409, 'too-many', 'This study has 200 open invitations. Revoke some first.');
  end if;
  insert into lab.invitations (study_id, role, token_hash, is_setup, created_by)
  values (
    team, role, lab.digest(token),
    role = 'administrator' and not exists (select from lab.members m where m.role = 'administrator'),
    case when not lab.is_service() then auth.uid() end)
  returning * into invitation;
  perform lab.record(team, 'invite', jsonb_build_object('role', role));
  return json_build_object(
    'id', invitation.id, 'role', role, 'created_at', invitation.created_at, 'expires_at', invitation.expires_at,
    'token', token);
end $$;

create function lab_api.list_invitations(slug text) returns json
language plpgsql as $$
declare
  team bigint := lab.team_to_manage(slug);
begin
  return (
    select coalesce(json_agg(invitation order by invitation.created_at), '[]')
    from (
      select i.id, i.role, i.created_at, i.expires_at from lab.invitations i
      where i.study_id is not distinct from team and i.redeemed_by is null and i.expires_at > now()
    ) invitation
  );
end $$;

create function lab_api.revoke_invitation(slug text, id uuid) returns void
language plpgsql as $$
declare
  team bigint := lab.team_to_manage(slug);
begin
  delete from lab.invitations i where i.id = revoke_invitation.id and i.study_id is not distinct from team;
end $$;

create function lab_api.peek_invitation(token text) returns json
language sql as $$
  select json_build_object('role', i.role, 'title', s.title)
  from lab.invitations i left join lab.studies s on s.id = i.study_id
  where i.token_hash = lab.digest(token) and i.redeemed_by is null and i.expires_at > now()
$$;

create function lab_api.redeem_invitation(token text) returns json
language plpgsql as $$
declare
  invitation lab.invitations;
begin
  if not exists (select from auth.users u where u.id = auth.uid()) then
    perform lab.refuse(401, 'signed-out', 'Sign in to accept an invitation.');
  end if;
  perform lab.lock_teams();
  select * into invitation from lab.invitations i
  where i.token_hash = lab.digest(token) and i.expires_at > now()
    and coalesce(i.redeemed_by, auth.uid()) = auth.uid();
  if not found then
    perform lab.refuse(404, 'unknown-invitation', 'This invitation has been used, revoked or has expired.');
  end if;

  -- A retry gets the same answer and no rights, so a removed member cannot come back by their old link.
  if invitation.redeemed_by is null then
    update lab.invitations i set redeemed_by = auth.uid() where i.id = invitation.id;
    perform lab.join_team(invitation.study_id, auth.uid(), invitation.role);
    perform lab.record(invitation.study_id, 'join', jsonb_build_object('role', invitation.role));
    if invitation.role = 'administrator' then
      -- Each start prints a set-up link, and the earlier ones may be lying in a log.
      delete from lab.invitations i where i.is_setup and i.redeemed_by is null;
      perform lab.give_ownerless_studies_to_administrators();
    end if;
  end if;
  return json_build_object(
    'role', invitation.role, 'slug', (select s.slug from lab.studies s where s.id = invitation.study_id));
end $$;

create function lab_api.list_members(slug text) returns json
language plpgsql as $$
declare
  team bigint := case when slug is null then lab.team_to_manage(null) else (lab.study_as('viewer', slug)).id end;
begin
  return (
    select coalesce(
      json_agg(
        json_build_object('user_id', m.user_id, 'email', u.email, 'role', m.role, 'joined_at', m.joined_at)
        order by m.id),
      '[]')
    from lab.members m join auth.users u on u.id = m.user_id
    where m.study_id is not distinct from team
  );
end $$;

create function lab_api.set_member_role(slug text, user_id uuid, role text) returns void
language plpgsql as $$
#variable_conflict use_variable
declare
  top_role text := case when slug is null then 'administrator' else 'owner' end;
  team bigint;
  member lab.members;
begin
  perform lab.lock_teams();
  team := lab.team_to_manage(slug);
  if role is not null then perform lab.require_role_of(team, role); end if;
  select * into member from lab.members m where m.study_id is not distinct from team and m.user_id = user_id;
  if not found then perform lab.refuse(404, 'unknown-member', 'That person is not a member.'); end if;

  if member.role = top_role and role is distinct from top_role then
    if not exists (
      select from lab.members m
      where m.study_id is not distinct from team and m.role = top_role and m.id <> member.id
    ) then
      perform lab.refuse(409, 'last-owner', format('Make someone else an %s first.', top_role));
    end if;
    -- Or they could let themselves back in.
    delete from lab.invitations i where i.study_id is not distinct from team and i.created_by = user_id;
  end if;

  if role is null then
    delete from lab.members m where m.id = member.id;
  else
    update lab.members m set role = role where m.id = member.id;
  end if;
  perform lab.record(
    team, 'role',
    jsonb_build_object('member', (select u.email from auth.users u where u.id = user_id), 'role', role));
end $$;

call lab.expose('anon', 'peek_invitation');
call lab.expose(
  'authenticated', 'get_account', 'create_invitation', 'list_invitations', 'revoke_invitation',
  'redeem_invitation', 'list_members', 'set_member_role');
