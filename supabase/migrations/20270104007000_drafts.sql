-- A save that builds on an old revision is always refused, even if its text matches the draft: two people who each add
-- an empty action write the same text, but mean two actions. The editor recognises its own retries.

create or replace function lab_api.save_draft(slug text, source text, revision integer) returns json
language plpgsql as $$
declare
  study lab.studies := lab.study_as('editor', slug);
  draft lab.drafts;
begin
  perform lab.require_source(source);
  select * into draft from lab.drafts d where d.study_id = study.id for update;
  if revision is distinct from draft.revision then
    perform lab.refuse(
      409, 'stale-draft',
      format('%s saved this draft after you opened it.', coalesce(draft.saved_by, 'Someone else')));
  end if;
  if draft.source <> source then
    update lab.drafts d
    set source = save_draft.source, revision = d.revision + 1, saved_at = now(), saved_by = lab.actor()
    where d.study_id = study.id
    returning * into draft;
  end if;
  return json_build_object('revision', draft.revision, 'saved_at', draft.saved_at, 'saved_by', draft.saved_by);
end $$;

call lab.expose('authenticated', 'save_draft');
