-- Restoring a backup must not let back in someone who has been removed since, or revive a revoked invitation.
-- So `restore` reads the teams before it replaces the data, and puts them back afterwards.

-- A study is known by its secret, because another study can have its ID or its slug in a backup.
create function lab.present_teams() returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'secrets', array(select s.secret from lab.studies s),
    'members', array(
      select to_jsonb(m) || jsonb_build_object('secret', s.secret)
      from lab.members m left join lab.studies s on s.id = m.study_id),
    'invitations', array(
      select to_jsonb(i) || jsonb_build_object('secret', s.secret)
      from lab.invitations i left join lab.studies s on s.id = i.study_id))
$$;

create function lab.put_teams_back(teams jsonb) returns void
language plpgsql set search_path = '' as $$
declare
  people lab.members[] := array(select jsonb_populate_recordset(null::lab.members, teams -> 'members'));
begin
  -- A backup that shares no study and no member with this database is another lab's, and brings its own teams.
  if cardinality(people) = 0 or not (
    exists (select from lab.studies s where teams -> 'secrets' ? s.secret)
    or exists (select from lab.members m join unnest(people) p using (user_id))
  ) then
    return;
  end if;

  -- A study that only the backup has keeps its members, apart from those who have left the installation.
  -- A member who is the same on both sides keeps their row.
  delete from lab.members m
  where (
      m.study_id is null
      or m.study_id in (select s.id from lab.studies s where teams -> 'secrets' ? s.secret)
      or m.user_id in (
        select b.user_id from lab.members b where b.study_id is null
        except
        select p.user_id from unnest(people) p where p.study_id is null))
    and not teams -> 'members' @> jsonb_build_array(jsonb_build_object(
      'user_id', m.user_id, 'role', m.role, 'secret', (select s.secret from lab.studies s where s.id = m.study_id)));
  delete from lab.invitations i where i.redeemed_by is null;

  insert into lab.members (study_id, user_id, role, joined_at)
  select s.id, m.user_id, m.role, m.joined_at
  from jsonb_array_elements(teams -> 'members') saved
  cross join jsonb_populate_record(null::lab.members, saved) m
  join auth.users u on u.id = m.user_id
  left join lab.studies s on s.secret = saved ->> 'secret'
  where m.study_id is null or s.id is not null
  on conflict on constraint one_role do nothing;

  insert into lab.invitations (id, study_id, role, token_hash, is_setup, created_by, created_at, expires_at)
  select i.id, s.id, i.role, i.token_hash, i.is_setup, i.created_by, i.created_at, i.expires_at
  from jsonb_array_elements(teams -> 'invitations') saved
  cross join jsonb_populate_record(null::lab.invitations, saved) i
  left join lab.studies s on s.secret = saved ->> 'secret'
  where i.redeemed_by is null and (i.study_id is null or s.id is not null)
    and (i.created_by is null or i.created_by in (select u.id from auth.users u))
  on conflict do nothing;

  perform lab.give_ownerless_studies_to_administrators();
end $$;
