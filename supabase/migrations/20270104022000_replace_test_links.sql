-- Replacing a study's test links: on request, and whenever someone who could copy them stops being an editor.

-- Goes into every test key. It is random, not a count, so that no key comes round again after a restore.
alter table lab.studies add test_salt text not null default '';

create or replace function lab.test_links(study lab.studies) returns table (condition text, key text)
language sql stable set search_path = '' as $$
  select c.condition,
    left(encode(lab.keyed_hash(study, 'test' || study.test_salt, coalesce(c.condition, '')), 'hex'), 24)
  from (
    select null union select a.condition from lab.current_version(study.id) v join lab.arms a on a.version_id = v.id
  ) c (condition)
$$;

create function lab.replace_test_links(study_id bigint) returns void
language sql set search_path = '' as $$
  update lab.studies s set test_salt = lab.random_hex(32) where s.id = study_id
$$;

create function lab_api.replace_test_links(slug text) returns void
language plpgsql as $$
declare
  study lab.studies := lab.lock_study_as('editor', slug);
begin
  perform lab.replace_test_links(study.id);
  perform lab.record(study.id, 'test_links', '{}');
end $$;

call lab.expose('authenticated', 'replace_test_links');

-- A trigger, because a role also ends with its account. Supabase deletes accounts under a role that cannot enter `lab`.
create function lab.after_role_change() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if lab.rank(old.role) >= lab.rank('editor') and (tg_op = 'DELETE' or lab.rank(new.role) < lab.rank('editor')) then
    perform lab.replace_test_links(old.study_id);
  end if;
  return null;
end $$;

create trigger replace_test_links after delete or update of role on lab.members
for each row when (old.study_id is not null) execute function lab.after_role_change();

-- As with the teams, `restore` reads these first and puts them back last, so that it revives no replaced link.
create function lab.present_test_salts() returns jsonb
language sql stable set search_path = '' as $$ select jsonb_object_agg(s.secret, s.test_salt) from lab.studies s $$;

create function lab.put_test_salts_back(salts jsonb) returns void
language sql set search_path = '' as $$
  update lab.studies s set test_salt = salts ->> s.secret where salts ? s.secret
$$;
