create function app.run_limit(whose text, limit_name text) returns numeric
language plpgsql stable as $$
begin
  return coalesce(
    (select (budget ->> limit_name)::numeric from agents where handle = whose), app.setting(limit_name));
end $$;

-- Trying again would only reach the same limit, so the job waits for a person.
create function app.stop_at_limit(run runs, limit_name text) returns runs language plpgsql as $$
declare
  allowed numeric := app.run_limit(run.agent, limit_name);
  reached text := 'its limit of ' || app.limit_in_words(limit_name, allowed);
begin
  run := app.end_run(run.id, 'stopped', format('The run reached %s.', reached));
  update jobs set parked = 'run_limit', last_error = run.error where id = run.job_id;
  update tasks set status = 'assigned', last_error = run.error where id = run.job_id;
  perform app.raise_decision('run_limit', 'job:' || run.job_id,
    format('A run of @%s reached %s', run.agent, reached), format('It was stopped: %s', run.title),
    '[{"value": "raise", "label": "Double the limit and go on"}, {"value": "retry", "label": "Try again"},
      {"value": "dismiss", "label": "Give up"}]',
    run.thread_id, run.agent,
    jsonb_build_object('job_id', run.job_id, 'limit', limit_name, 'allowed', allowed),
    least_role => 'admin');
  return run;
end $$;

create function on_decision.run_limit(decision decisions) returns void language plpgsql as $$
begin
  if decision.answer = 'raise' then
    perform app.double_limit(
      case when decision.details ->> 'limit' = 'usd_per_run' then decision.agent end, decision.details);
    decision.answer := 'retry';
  end if;
  perform on_decision.failure(decision);
end $$;

-- Stops a live run that has spent too much. A limit on the number of runs never stops one.
create function app.enforce_spend(run runs) returns runs language plpgsql as $$
declare
  spent text;
begin
  if run.cost_usd > 0 and run.cost_usd >= app.run_limit(run.agent, 'usd_per_run') then
    return app.stop_at_limit(run, 'usd_per_run');
  end if;
  select app.limit_in_words(name, allowed) into spent from app.budget_lines(run.agent)
  where used >= allowed and name not like 'runs%';
  if not found then return run; end if;

  run := app.end_run(run.id, 'stopped', format('The budget of %s is spent.', spent));
  update tasks set status = 'assigned', last_error = run.error where id = run.job_id;
  return run;
end $$;
