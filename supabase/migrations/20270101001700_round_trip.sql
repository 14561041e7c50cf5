-- Lets anyone with the public key check that a session works here. It runs the real participant functions on a
-- throwaway study, inside a block that is always rolled back.
create function lab_api.round_trip() returns json
language plpgsql as $$
declare
  slug text := 'probe-' || lab.random_hex(24);
  token text := lab.random_hex(64);
  study lab.studies;
  report json;
begin
  if not lab.spend('round-trip', 60) then
    perform lab.refuse(429, 'rate-limit', 'The backend has been checked too often. Try again in a moment.');
  end if;
  begin
    study := lab.add_study(slug, 'Probe', '', false);
    perform lab.publish(study, (
      jsonb_build_object('hash', token, 'dayHash', token, 'study', jsonb_build_object('id', slug, 'title', 'Probe'))
      || '{
        "logFormat": 1, "source": "", "entry": {}, "common": {},
        "arms": [{"condition": "probe", "order": "a", "view": {}, "required": ["opened:", "finished:"]}],
        "manifest": {"gates": [], "beforeAssignment": ["opened:"], "exits": {"open": {}}, "debrief": {}},
        "recruitment": {"target": 1, "expireMinutes": 1, "refill": false, "sources": ["open"], "ratios": {"probe": 1}}
      }')::json);
    update lab.studies s set status = 'open' where s.id = study.id;

    perform lab_api.start_session(token, 'probe', slug, '{"source": "open"}');
    perform lab_api.append_events(token, 1, '[{"seq": 1, "t": 0, "type": "opened"}]');
    perform lab_api.assign_session(token);
    perform lab_api.append_events(token, 1, '[{"seq": 2, "t": 1, "type": "finished"}]');
    perform lab_api.finish_session(token, 2);
    select json_build_object(
      'events', json_array_length(snapshot -> 'events'), 'ending', snapshot -> 'outcome' ->> 'ending')
    into report
    from lab_api.resume_session(token, 'probe') snapshot;
    raise sqlstate 'OL000';
  exception when sqlstate 'OL000' then
    return report;
  end;
end $$;

call lab.expose('anon', 'round_trip');
