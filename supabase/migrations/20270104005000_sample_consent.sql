-- The shipped studies have a sample consent text, which no ethics board has approved. A study that still has it is
-- never open, unless the operator's command has said that it may be, as `serve` does on loopback.

create table lab.installation (
  only_row boolean primary key default true check (only_row),
  -- Null until a command has said.
  allows_sample_consent boolean
);
insert into lab.installation default values;
call lab.seal('installation');

-- How the shipped studies mark their consent text, in each of their languages.
create function lab.has_sample_consent(version lab.versions) returns boolean
language sql immutable set search_path = '' as $$
  select coalesce(
    version.study -> 'pages' -> 'consent' ->> 'body' ~* 'sample\s+consent\s+text|dit\s+is\s+een\s+voorbeeldtekst',
    false)
$$;

create function lab.refuse_sample_consent(version lab.versions, consequence text) returns void
language plpgsql set search_path = '' as $$
begin
  if not lab.has_sample_consent(version) then return; end if;
  -- The lock makes a server that is going public wait for this change, and so see it.
  if (select i.allows_sample_consent from lab.installation i for share) is not true then
    perform lab.refuse(409, 'sample-consent', format(
      'The consent text is still the sample, and other people can reach this site, so %s. '
      'Replace it with the text that your ethics board approved, and publish that.', consequence));
  end if;
end $$;

create function lab.check_opening() returns trigger
language plpgsql set search_path = '' as $$
begin
  perform lab.refuse_sample_consent(lab.current_version(new.id), 'the study cannot be opened');
  return new;
end $$;

create trigger check_opening before update of status on lab.studies for each row
when (new.status = 'open' and old.status <> 'open')
execute function lab.check_opening();

create function lab.check_version_of_open_study() returns trigger
language plpgsql set search_path = '' as $$
begin
  -- A restore has no caller's role, and is exempt: it also loads old versions, and pauses open studies afterwards.
  if auth.jwt() ? 'role' and exists (select from lab.studies s where s.id = new.study_id and s.status = 'open') then
    perform lab.refuse_sample_consent(new, 'it cannot be published while the study is open');
  end if;
  return new;
end $$;

create trigger check_version_of_open_study before insert on lab.versions for each row
execute function lab.check_version_of_open_study();

create function lab_api.allow_sample_consent(allowed boolean) returns json
language plpgsql as $$
declare
  study record;
  paused text[] := '{}';
begin
  insert into lab.installation (allows_sample_consent) values (allowed)
  on conflict (only_row) do update set allows_sample_consent = allowed;
  for study in
    update lab.studies s set status = 'paused', updated_at = now()
    where allowed is not true and s.status = 'open' and lab.has_sample_consent(lab.current_version(s.id))
    returning s.id, s.slug
  loop
    perform lab.record(study.id, 'status', '{"from": "open", "to": "paused", "why": "sample consent text"}');
    paused := paused || study.slug;
  end loop;
  return json_build_object('paused', paused);
end $$;

create or replace function lab_api.get_installation() returns json
language sql as $$
  select json_build_object(
    'administrators', (select count(*) from lab.members m where m.role = 'administrator'),
    'studies', array(select s.slug from lab.studies s order by s.id),
    'allows_sample_consent', (select i.allows_sample_consent from lab.installation i))
$$;

call lab.expose('service_role', 'allow_sample_consent', 'get_installation');
