-- Links for one person, recruitment IDs and payment.

create function lab.links_page(study_key bigint, after integer) returns json
language sql stable set search_path = '' as $$
  select lab.page(json_agg(link order by link.number), count(*), max(link.number))
  from (
    select l.number, l.key, l.used, l.created_at from lab.personal_links l
    where l.study_id = study_key and l.number > coalesce(after, 0) and l.key is not null
    order by l.number
    limit 1000
  ) link
$$;

create function lab_api.create_personal_links(slug text, count integer) returns json
language plpgsql as $$
declare
  study lab.studies := lab.lock_study_as('editor', slug);
  made integer := (select coalesce(max(l.number), 0) from lab.personal_links l where l.study_id = study.id);
begin
  perform lab.require(count between 1 and 1000, 'Make between 1 and 1,000 links at a time.');
  if made + count > 100000 then
    perform lab.refuse(409, 'too-many', 'A study can have at most 100,000 single-use links.');
  end if;
  insert into lab.personal_links (study_id, number, key)
  select study.id, made + n, lab.random_hex(24) from generate_series(1, count) n;
  perform lab.record(study.id, 'personal_links', jsonb_build_object('count', count));
  return lab.links_page(study.id, made) -> 'rows';
end $$;

create function lab_api.list_personal_links(slug text, after integer default null) returns json
language sql as $$ select lab.links_page(study.id, after) from lab.study_as('editor', slug) study $$;

-- For owners only: whoever holds the token can answer as that person, or withdraw them.
create function lab_api.create_resume_token(slug text, participant_id text) returns json
language plpgsql as $$
declare
  study lab.studies := lab.study_as('owner', slug);
  session lab.sessions := lab.lock_session_of(study, participant_id);
  token text := lab.random_hex(64);
begin
  if study.synthetic then perform lab.refuse(409, 'synthetic', 'A simulated session cannot be resumed.'); end if;
  perform lab.add_token(session.id, token);
  perform lab.record(study.id, 'resume_link', jsonb_build_object('participant_id', participant_id));
  return json_build_object('token', token);
end $$;

create function lab_api.read_recruitment_ids(slug text, after bigint default null) returns json
language plpgsql as $$
declare
  study lab.studies := lab.study_as('owner', slug);
begin
  perform lab.expire_all(study.id);
  -- Every page is recorded, since a caller can start from any.
  perform lab.record(study.id, 'read_ids', jsonb_strip_nulls(jsonb_build_object('after', after)));
  return (
    select lab.page(json_agg(recruit order by id), count(*), max(id))
    from (
      select s.id, json_build_object(
        'participant_id', s.participant_id, 'source', s.source, 'status', s.status, 'completed', s.code is not null,
        'recruitment_id', r.recruitment_id, 'submission', r.submission, 'project', r.project, 'code', s.code,
        'started_at', s.started_at, 'finished_at', s.finished_at, 'paid_at', s.paid_at
      ) as recruit
      from lab.sessions s left join lab.recruits r on r.session_id = s.id
      where s.study_id = study.id and s.id > coalesce(after, 0) and (s.id_hash is not null or s.code is not null)
      order by s.id
      limit 1000
    ) recruits
  );
end $$;

create function lab_api.find_participant(slug text, recruitment_id text) returns json
language plpgsql as $$
declare
  study lab.studies := lab.study_as('owner', slug);
  hashes bytea[] := array(
    select lab.keyed_hash(study, source, btrim(recruitment_id))
    from unnest(array['open', 'prolific', 'sona', 'connect', 'lab', 'personal']) source);
begin
  perform lab.record(study.id, 'read_ids', '{"search": true}');
  return to_json(array(select s.participant_id from lab.sessions s where s.id_hash = any (hashes) order by 1));
end $$;

create function lab_api.mark_paid(slug text, participant_ids text[], paid boolean) returns json
language plpgsql as $$
declare
  study lab.studies := lab.lock_study_as('owner', slug);
  marked bigint[];
begin
  perform lab.require(paid is not null, 'Say whether they have been paid.');
  perform lab.require(cardinality(participant_ids) <= 10000, 'Mark at most 10,000 people at a time.');
  marked := array(select (lab.session_of(study, participant_id)).id from unnest(participant_ids) participant_id);
  with updated as (
    update lab.sessions s set paid_at = case when paid then now() end
    where s.id = any (marked) and (s.paid_at is null) = paid
    returning s.id
  )
  select coalesce(array_agg(u.id), '{}') into marked from updated u;
  perform lab.erase_ids(
    array(select r.session_id from lab.recruits r where r.session_id = any (marked) and r.erase_when_paid), true);
  if marked <> '{}' then
    perform lab.record(study.id, 'payment', jsonb_build_object('paid', paid, 'count', cardinality(marked)));
  end if;
  return json_build_object('changed', cardinality(marked));
end $$;

call lab.expose(
  'authenticated', 'create_personal_links', 'list_personal_links', 'create_resume_token', 'read_recruitment_ids',
  'find_participant', 'mark_paid');
