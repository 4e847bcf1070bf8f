create function app.request_review(task tasks) returns void language plpgsql as $$
begin
  perform app.notify(task.reviewer, 'review',
    format('#%s is ready for review: %s', task.number, task.title), task.id);
  perform app.raise_decision('review', 'review:' || task.id,
    format('Review #%s: %s', task.number, task.title), left(coalesce(task.result, ''), 4000),
    '[{"value": "approve", "label": "Approve"},
      {"value": "changes", "label": "Return with notes", "needs_note": true}]',
    thread => task.id, agent => task.assignee);
end $$;

create function app.give_verdict(task tasks, verdict text, notes text) returns void
language plpgsql as $$
declare
  comment uuid;
begin
  if task.status <> 'review' then
    perform app.fail(409, 'conflict', format('#%s is %s, not in review.', task.number, task.status));
  end if;
  if notes ~ '\S' then
    comment := app.add_comment(task.id, 'review', notes);
  elsif verdict <> 'approve' then
    perform app.fail(400, 'invalid_input', 'note: say what should change.');
  end if;
  perform app.log('task.reviewed', task.id, task.assignee,
    jsonb_build_object('verdict', verdict, 'excerpt', left(notes, 200)), 'decision');

  if verdict = 'approve' then
    update tasks set status = 'done' where id = task.id;
  else
    perform app.notify(task.assignee, 'review', 'Changes requested: ' || notes, task.id, comment => comment);
    perform app.retry_task(task.id);
  end if;
end $$;

create function op.review_task(input jsonb) returns json language plpgsql as $$
declare
  task tasks := app.find_task(input ->> 'id');
begin
  perform app.close_decision('review:' || task.id, input ->> 'verdict', input ->> 'note');
  perform app.give_verdict(task, input ->> 'verdict', input ->> 'note');
  return app.task_detail(task.id);
end $$;
