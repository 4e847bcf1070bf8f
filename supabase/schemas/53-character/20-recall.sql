-- What shifts an agent's voice. The rules are in lib/voices/voice.ts.
create function app.experience(whose text) returns json language plpgsql stable as $$
begin
  return (
    select json_build_object(
      'lessons', count(*) filter (where kind = 'lesson'),
      'strategies', count(*) filter (where kind = 'strategy'),
      'confidence', trunc(avg(confidence), 2))
    from memories where agent = whose);
end $$;

create function op.get_voice(input jsonb) returns json language plpgsql as $$
declare
  speaker agents := app.find_agent(input ->> 'handle', with_removed => true);
begin
  return json_build_object(
    'handle', speaker.handle, 'voice', speaker.voice, 'experience', app.experience(speaker.handle),
    'needs_consent', speaker.voice <> '{}' and not app.is_consented(speaker.owner, array[speaker.voice_source]));
end $$;

-- The five memories nearest to a run's work, then the two firmest preferences, which hold anywhere.
create function app.memories_for_prompt(run runs, machine_owner text) returns json
language plpgsql stable as $$
declare
  cue text;
begin
  if not exists (select from memories where agent = run.agent) then return '[]'; end if;
  cue := concat_ws(' ',
    (select title from tasks where id = run.task_id),
    (select topic from conversations where id = run.thread_id),
    (select left(body, 300) from comments where thread_id = run.thread_id order by seq desc limit 1),
    coalesce((select left(description, 1200) from tasks where id = run.task_id), run.title));
  return (
    with nearest as (
      select m.*, related.relevance * m.confidence as weight
      from app.related_memories(run.agent, cue) related,
        lateral (select * from memories where seq = related.memory offset 0) m
      where m.confidence > 0 and app.is_consented(machine_owner, m.sources)
      order by weight desc, m.seq desc limit 5
    ), firmest as (
      select m.*, 0 as weight from memories m
      where agent = run.agent and kind = 'preference' and confidence >= 0.5
        and seq not in (select seq from nearest) and app.is_consented(machine_owner, sources)
      order by confidence desc, seq desc limit 2)
    select coalesce(json_agg(json_build_object(
      'kind', kind, 'text', text, 'about', left(about, 80), 'confidence', confidence, 'source', source
    ) order by weight desc, seq desc), '[]')
    from (table nearest union all table firmest) recalled);
end $$;

create function app.learn_from_review(task tasks, verdict text, notes text) returns void
language plpgsql as $$
begin
  if not exists (select from agents where handle = task.assignee) then return; end if;
  if verdict <> 'approve' then
    perform app.remember(task.assignee, 'lesson', notes, 0.7, 'review', task.id,
      app.joined(task.sources, (app.origin()).sources), task.title);
  end if;
  perform app.note_interaction(app.actor(), task.assignee, verdict = 'approve', 'review', task.id,
    format(case verdict when 'approve' then '@%s approved the work of @%s' else '@%s sent work back to @%s' end,
      app.actor(), task.assignee));
end $$;
