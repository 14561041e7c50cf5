-- A study's images, each under the SHA-256 of its content. Drafts and views name them by that, so none ever changes.

create table lab.images (
  study_id bigint not null references lab.studies on delete cascade,
  hash text not null,
  type text not null,
  content bytea not null,
  -- A version shows it, so it stays for as long as the study does.
  frozen boolean not null default false,
  uploaded_at timestamptz(3) not null default now(),
  primary key (study_id, hash)
);
-- Images are compressed already, and a part of one can then be read without the rest.
alter table lab.images alter content set storage external;
call lab.seal('images');

create function lab.base64(content bytea) returns text
language sql immutable set search_path = '' as $$ select replace(encode(content, 'base64'), E'\n', '') $$;

create function lab_api.put_image(slug text, type text, data text) returns json
language plpgsql as $$
declare
  study lab.studies := lab.study_as('editor', slug);
  bytes bytea;
  digest text;
begin
  perform lab.require(
    type in ('image/png', 'image/jpeg', 'image/gif', 'image/webp', 'image/svg+xml'),
    'An image must be a PNG, JPEG, GIF, WebP or SVG file.');
  perform lab.require(data ~ '^[A-Za-z0-9+/]+={0,2}$' and length(data) % 4 = 0, 'The image must be in base64.');
  bytes := decode(data, 'base64');
  if length(bytes) > 2000000 then
    perform lab.refuse(413, 'too-large', 'The image is larger than the limit of 2 MB.');
  end if;
  digest := encode(sha256(bytes), 'hex');

  -- Lock the study, as publishing does, so that no image is deleted while a version is being frozen.
  perform from lab.studies s where s.id = study.id for no key update;
  -- The week is for Undo, and for a tab whose draft has not been saved.
  delete from lab.images i using lab.drafts d
  where i.study_id = study.id and d.study_id = study.id
    and not i.frozen and i.uploaded_at < now() - interval '7 days' and strpos(d.source, i.hash) = 0;
  insert into lab.images (study_id, hash, type, content) values (study.id, digest, put_image.type, bytes)
  on conflict on constraint images_pkey do update set uploaded_at = now();
  if (
    select sum(length(i.content)) > 200000000 or count(*) > 2000 from lab.images i where i.study_id = study.id
  ) then
    perform lab.refuse(
      413, 'too-large',
      'A study can keep 200 MB of images, in at most 2,000 files. Those that no version and no draft uses are '
      'cleared a week after their upload. To go on now, make a copy of the study.');
  end if;
  return to_json(digest);
end $$;

create function lab_api.list_images(slug text) returns json
language plpgsql as $$
declare
  study lab.studies := lab.study_as('viewer', slug);
begin
  return (select coalesce(json_agg(i.hash order by i.hash), '[]') from lab.images i where i.study_id = study.id);
end $$;

create function lab_api.get_image(slug text, hash text) returns json
language plpgsql as $$
declare
  study lab.studies := lab.study_as('viewer', slug);
begin
  return (
    select json_build_object('type', i.type, 'data', lab.base64(i.content))
    from lab.images i where i.study_id = study.id and i.hash = get_image.hash
  );
end $$;

-- `hashes` has each image's SHA-256 under its name.
create function lab.freeze_images(study_key bigint, hashes json) returns void
language plpgsql set search_path = '' as $$
declare
  missing text;
  bytes bigint;
begin
  if hashes is null then return; end if;
  perform lab.require(json_typeof(hashes) = 'object', 'The images must be listed by name.');
  select string_agg(left(shown.key, 300), ', ') into missing
  from json_each_text(hashes) shown
  where not exists (select from lab.images i where i.study_id = study_key and i.hash = shown.value);
  if missing is not null then
    perform lab.refuse(409, 'missing-image', format('Upload these images to this study first: %s.', left(missing, 1000)));
  end if;
  with kept as (
    update lab.images i set frozen = true
    where i.study_id = study_key and i.hash in (select value from json_each_text(hashes))
    returning length(i.content) as size
  )
  select sum(size) into bytes from kept;
  if bytes > 20000000 then
    perform lab.refuse(413, 'too-large', 'The images together are larger than the limit of 20 MB.');
  end if;
end $$;

-- Sent in parts, so that none times out on a slow connection. Another cell's image is treated as missing.
create function lab_api.get_image_part(token text, hash text, part integer) returns json
language plpgsql as $$
declare
  session lab.sessions := lab.lock_session(token);
  -- Divisible by 3, so that the parts' base64 can be joined.
  part_bytes constant integer := 150000;
  sent text;
begin
  perform lab.require(part between 0 and 100, 'The part must be a number from 0 to 100.');
  select concat(v.common, (lab.arm_of(session)).view, (lab.outcome_of(session) -> 'debrief')) into sent
  from lab.versions v where v.id = session.version_id;
  return (
    select json_build_object(
      'type', i.type, 'parts', (length(i.content) + part_bytes - 1) / part_bytes,
      'data', lab.base64(substring(i.content from part * part_bytes + 1 for part_bytes)))
    from lab.images i
    where i.study_id = session.study_id and i.hash = get_image_part.hash and strpos(sent, i.hash) > 0
  );
end $$;

call lab.expose('anon', 'get_image_part');
call lab.expose('authenticated', 'put_image', 'list_images', 'get_image');
