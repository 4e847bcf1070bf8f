-- Spend by the squad's own calendar day. It outlives the runs that it sums.
create table spend (
  squad_id uuid not null,
  day date not null,
  agent text not null,
  model text not null,
  runs int not null,
  tokens bigint not null,
  cost_usd numeric not null,
  primary key (squad_id, day, agent, model),
  foreign key (squad_id, agent) references agents on delete cascade
);
call app.tenant_table('spend', announce_by => 'agent');

create function app.add_spend(
  run runs, runs int default 0, tokens bigint default 0, cost numeric default 0
) returns void language plpgsql as $$
begin
  insert into spend as s (day, agent, model, runs, tokens, cost_usd)
  values (app.today(), run.agent, coalesce(run.model, ''), runs, tokens, cost)
  on conflict (squad_id, day, agent, model) do update set
    runs = s.runs + excluded.runs, tokens = s.tokens + excluded.tokens,
    cost_usd = s.cost_usd + excluded.cost_usd;
  perform app.check_budgets(run.agent);
end $$;

-- Usage is a total so far, so a repeated or stale report adds nothing.
create function app.record_usage(before runs, usage jsonb) returns runs language plpgsql as $$
declare
  run runs;
begin
  if jsonb_typeof(usage) is distinct from 'object' then return before; end if;
  update runs set
    input_tokens = greatest(input_tokens, (usage ->> 'input_tokens')::bigint),
    output_tokens = greatest(output_tokens, (usage ->> 'output_tokens')::bigint),
    cost_usd = greatest(cost_usd, (usage ->> 'cost_usd')::numeric),
    model = coalesce(nullif(usage ->> 'model', ''), model)
  where id = before.id returning * into run;
  perform app.add_spend(run,
    tokens => run.input_tokens + run.output_tokens - before.input_tokens - before.output_tokens,
    cost => run.cost_usd - before.cost_usd);
  return run;
end $$;

-- Every limit that binds an agent: its own, and its squad's (with a null holder).
create function app.budget_lines(whose text)
returns table (holder text, name text, used numeric, allowed numeric, resets_at timestamptz)
language plpgsql stable as $$
declare
  squad squads := (select s from squads s);
  own jsonb := (select budget from agents where handle = whose);
  today date := app.today();
  first_of_month date := date_trunc('month', today::timestamp);
  tomorrow timestamptz := (today + 1)::timestamp at time zone squad.timezone;
  next_month timestamptz := (first_of_month + interval '1 month') at time zone squad.timezone;
  per_hour bigint := coalesce(own ->> 'runs_per_hour', squad.settings ->> 'agent_runs_per_hour');
begin
  return query
    select line.holder, line.name, coalesce(line.used, 0), line.allowed::numeric, line.resets_at
    from (
      select sum(tokens) filter (where day = today) as all_tokens, sum(cost_usd) as all_usd,
        sum(tokens) filter (where day = today and agent = whose) as tokens,
        sum(runs) filter (where day = today and agent = whose) as runs,
        sum(cost_usd) filter (where agent = whose) as usd
      from spend where day >= first_of_month
    ) spent, (
      select count(*) as runs, min(started_at) as oldest from (
        select started_at from runs where agent = whose order by seq desc limit per_hour) latest
      where started_at > now() - interval '1 hour'
    ) this_hour, lateral (values
      (null, 'usd_per_month', all_usd, squad.settings ->> 'usd_per_month', next_month),
      (null, 'tokens_per_day', all_tokens, squad.settings ->> 'tokens_per_day', tomorrow),
      (whose, 'usd_per_month', usd, own ->> 'usd_per_month', next_month),
      (whose, 'tokens_per_day', tokens, own ->> 'tokens_per_day', tomorrow),
      (whose, 'runs_per_day', spent.runs,
        coalesce(own ->> 'runs_per_day', squad.settings ->> 'agent_runs_per_day'), tomorrow),
      (whose, 'runs_per_hour', this_hour.runs, per_hour::text,
        coalesce(oldest, now()) + interval '1 hour')
    ) line (holder, name, used, allowed, resets_at)
    where line.allowed is not null;
end $$;

create function app.limit_in_words(name text, amount numeric) returns text language sql stable
return format(
  case when name like 'usd%' then '$%1$s a %3$s' else '%s %s a%4$s %3$s' end,
  rtrim(to_char(amount, 'FM999,999,999,999,999,990.9999'), '.'), split_part(name, '_', 1),
  split_part(name, '_', 3), case when name like '%hour' then 'n' else '' end);

-- Keeps the holds on an agent and its squad true, so that a check-in need only read them.
create function app.check_budgets(whose text) returns void language plpgsql as $$
declare
  line record;
  key text;
begin
  for line in
    select distinct on (holder) *, case when used >= allowed then name end as hold
    from app.budget_lines(whose) order by holder, used >= allowed desc, resets_at desc
  loop
    key := 'budget:' || coalesce(line.holder, '*');
    if line.hold is not null then perform app.set_timer('budget', whose, line.resets_at); end if;
    if line.holder is null then
      update squads set budget_hold = line.hold where budget_hold is distinct from line.hold;
    else
      update agents set budget_hold = line.hold
      where handle = whose and budget_hold is distinct from line.hold;
    end if;
    continue when not found;

    perform app.withdraw_decision(key), app.wake(coalesce(line.holder, '*'));
    continue when line.hold is null;
    perform app.raise_decision('budget', key,
      format('%s has reached its limit of %s', coalesce('@' || line.holder, 'The squad'),
        app.limit_in_words(line.name, line.allowed)),
      'Its work is held. It goes on by itself when the limit resets, or at once if you raise it.',
      '[{"value": "raise", "label": "Double the limit"}, {"value": "wait", "label": "Wait for the reset"}]',
      agent => line.holder, least_role => 'admin', details => jsonb_build_object(
        'limit', line.name, 'used', line.used, 'allowed', line.allowed, 'resets_at', line.resets_at));
  end loop;
end $$;

create function on_timer.budget(whose text) returns void language sql
return app.check_budgets(whose);

create function app.budgets_changed(whose text) returns void language plpgsql as $$
begin
  perform app.check_budgets(whose);
  perform app.resume_job((details ->> 'job_id')::uuid) from decisions
  where status = 'open' and kind = 'run_limit' and agent = whose
    and app.run_limit(whose, details ->> 'limit') > (details ->> 'allowed')::numeric;
end $$;

create function app.double_limit(holder text, details jsonb) returns void language plpgsql as $$
declare
  raised jsonb := jsonb_build_object(details ->> 'limit',
    greatest(2 * (details ->> 'allowed')::numeric, 1));
begin
  if holder is null then
    perform op.update_squad(jsonb_build_object('settings', raised));
  else
    perform op.update_agent(jsonb_build_object('handle', holder, 'budget', raised));
  end if;
end $$;

create function on_decision.budget(decision decisions) returns void language plpgsql as $$
begin
  if decision.answer <> 'raise' then return; end if;
  -- Lifting the hold first means that a limit which is still too low raises a new decision.
  update squads set budget_hold = null where decision.agent is null;
  update agents set budget_hold = null where handle = decision.agent;
  perform app.double_limit(decision.agent, decision.details);
end $$;
