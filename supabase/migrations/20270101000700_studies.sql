-- Studies, their drafts and their status.

create function lab.study_json(study lab.studies) returns json
language sql stable set search_path = '' as $$
  select json_build_object(
    'slug', study.slug, 'title', study.title, 'status', study.status, 'synthetic', study.synthetic,
    'role', lab.role_in(study.id), 'version', v.number,
    'unpublished_changes', d.revision is distinct from d.published_revision and d.source is distinct from v.source,
    'sessions', study.enrolled,
    'completed', (select count(*) from lab.sessions s where s.study_id = study.id and s.status = 'completed'),
    -- An earlier wave takes nobody more, so it counts for the places that it holds.
    'target', coalesce((
      select w.target + (
        select count(*) from lab.sessions s
        where s.study_id = study.id and s.wave_id <> w.id
          and s.condition is not null and s.status in ('active', 'completed'))
      from lab.waves w where w.study_id = study.id order by w.number desc limit 1), 0),
    'created_at', study.created_at, 'updated_at', greatest(study.updated_at, d.saved_at))
  from lab.drafts d, lab.current_version(study.id) v
  where d.study_id = study.id
$$;

create function lab.require_source(source text) returns void
language plpgsql set search_path = '' as $$
begin
  perform lab.require(source is not null, 'The study file is missing.');
  if octet_length(source) > 1000000 then
    perform lab.refuse(413, 'too-large', 'The study file is larger than the limit of 1 MB.');
  end if;
end $$;

create function lab.require_title(title text) returns void
language sql set search_path = '' as $$
  select lab.require(length(title) between 1 and 300, 'The title must be 1 to 300 characters.')
$$;

create function lab.add_study(slug text, title text, source text, synthetic boolean) returns lab.studies
language plpgsql set search_path = '' as $$
declare
  study lab.studies;
begin
  perform lab.require(
    length(slug) <= 60 and slug ~ '^[a-z0-9]+(-[a-z0-9]+)*$',
    'A study''s id must be at most 60 lower-case letters, digits and single hyphens.');
  perform lab.require_title(title);
  perform lab.require_source(source);
  insert into lab.studies (slug, title, synthetic) values (slug, title, coalesce(synthetic, false))
  on conflict do nothing
  returning * into study;
  if not found then
    perform lab.refuse(409, 'slug-taken', format('There is already a study with the id "%s".', slug));
  end if;
  insert into lab.drafts (study_id, source, saved_by) values (study.id, source, lab.actor());
  perform lab.record(study.id, 'create');
  return study;
end $$;

create function lab_api.create_study(slug text, title text, source text, synthetic boolean default false)
returns json language plpgsql as $$
declare
  study lab.studies;
begin
  perform lab.require_installation_role('creator');
  study := lab.add_study(slug, title, source, synthetic);
  if lab.is_service() then
    perform lab.give_ownerless_studies_to_administrators();
  else
    perform lab.join_team(study.id, auth.uid(), 'owner');
  end if;
  return lab.study_json(study);
end $$;

create function lab_api.list_studies() returns json
language sql as $$
  select coalesce(json_agg(lab.study_json(s) order by s.id), '[]')
  from lab.studies s where lab.role_in(s.id) is not null
$$;

create function lab_api.get_study(slug text) returns json
language sql as $$ select lab.study_json(lab.study_as('viewer', slug)) $$;

create function lab_api.get_draft(slug text) returns json
language plpgsql as $$
declare
  study lab.studies := lab.study_as('viewer', slug);
begin
  return (
    select to_json(draft)
    from (select d.source, d.revision, d.saved_at, d.saved_by from lab.drafts d where d.study_id = study.id) draft
  );
end $$;

create function lab_api.save_draft(slug text, source text, revision integer) returns json
language plpgsql as $$
declare
  study lab.studies := lab.study_as('editor', slug);
  draft lab.drafts;
begin
  perform lab.require_source(source);
  select * into draft from lab.drafts d where d.study_id = study.id for update;
  -- The same text overwrites nothing, whatever the revision. That makes a retry safe.
  if draft.source <> source then
    if revision is distinct from draft.revision then
      perform lab.refuse(
        409, 'stale-draft',
        format('%s saved this draft after you opened it.', coalesce(draft.saved_by, 'Someone else')));
    end if;
    update lab.drafts d
    set source = save_draft.source, revision = d.revision + 1, saved_at = now(), saved_by = lab.actor()
    where d.study_id = study.id
    returning * into draft;
  end if;
  return json_build_object('revision', draft.revision, 'saved_at', draft.saved_at, 'saved_by', draft.saved_by);
end $$;

create function lab_api.set_status(slug text, status text) returns json
language plpgsql as $$
declare
  study lab.studies := lab.lock_study_as('editor', slug);
begin
  perform lab.require(
    status in ('open', 'paused', 'closed', 'archived'), 'The status must be open, paused, closed or archived.');
  if status in ('open', 'paused') then
    if study.synthetic then
      perform lab.refuse(409, 'synthetic', 'A synthetic study cannot recruit. Make a copy of it instead.');
    end if;
    perform lab.published_version(study);
  end if;
  if status <> study.status then
    update lab.studies s set status = set_status.status where s.id = study.id;
    perform lab.record(study.id, 'status', jsonb_build_object('from', study.status, 'to', status));
    study.status := status;
  end if;
  return lab.study_json(study);
end $$;

create function lab_api.delete_study(slug text) returns void
language plpgsql as $$
declare
  study lab.studies := lab.lock_study_as('owner', slug);
begin
  if study.enrolled > 0 and not study.synthetic then
    perform lab.refuse(409, 'has-sessions', 'People have taken part in this study. Archive it instead.');
  end if;
  delete from lab.studies s where s.id = study.id;
end $$;

call lab.expose(
  'authenticated', 'create_study', 'list_studies', 'get_study', 'get_draft', 'save_draft', 'set_status',
  'delete_study');
