-- A kind of job, as the planner names it: "translation", "web research".
create table routes (
  squad_id uuid not null references squads on delete cascade,
  kind text not null check (length(kind) between 1 and 40),
  seq bigint generated always as identity,
  pinned text,
  primary key (squad_id, kind),
  foreign key (squad_id, pinned) references agents on delete set null (pinned)
);
call app.tenant_table('routes', announce_by => 'kind');

-- The opening words of briefs that were one job of a kind. See lib/dispatch/signature.ts.
create table route_signatures (
  squad_id uuid not null,
  signature text not null,
  kind text not null,
  primary key (squad_id, signature),
  foreign key (squad_id, kind) references routes on delete cascade
);
create index on route_signatures (squad_id, kind);
call app.tenant_table('route_signatures');

-- How each agent did on each subtask. A later attempt at the same one replaces the row.
create table outcomes (
  squad_id uuid not null,
  task_id uuid not null,
  agent text not null,
  kind text not null,
  outcome text not null check (outcome in ('done', 'failed', 'returned')),
  -- "changes" stays, even when a later round is approved.
  verdict text check (verdict in ('approve', 'changes')),
  cost_usd numeric,
  seconds numeric not null,
  at timestamptz not null default now(),
  primary key (squad_id, task_id, agent),
  foreign key (squad_id, task_id) references tasks on delete cascade,
  foreign key (squad_id, agent) references agents on delete cascade,
  foreign key (squad_id, kind) references routes on delete cascade
);
create index on outcomes (squad_id, kind, agent, at);
call app.tenant_table('outcomes');

-- Every agent, best first for this kind of job. All routing goes by this one order. A record is
-- the last 20 jobs, so an agent that has been mended is not held to its past.
create function app.rank_agents(job_kind text) returns table (
  place bigint, agent text, standing text, available boolean, load bigint, pinned boolean,
  done bigint, failed bigint, approved bigint, returned bigint, last_outcome text,
  cost_usd numeric, seconds numeric
) language plpgsql stable as $$
#variable_conflict use_column
declare
  leader text := (
    select handle from app.placed_agent_view where type = 'lead' order by seq limit 1);
begin
  return query select row_number() over (order by
      s.available desc, s.pinned desc, r.done > 0 desc,
      -- One imagined success and one failure keep a single lucky job from beating a long record.
      (r.done - r.returned / 2.0 + 1) / (r.jobs + 2) desc,
      s.load, round(r.cost_usd, 3), round(r.seconds / 10), app.affinity(leader, v.handle) desc, v.seq),
    v.handle, now.standing, s.available, s.load, s.pinned,
    r.done, r.failed, r.approved, r.returned, r.last_outcome, r.cost_usd, r.seconds
  from app.agent_view v,
    lateral (select case
      when v.paused then 'paused'
      when v.budget_hold is not null then 'out of budget'
      when v.presence ->> 'state' = 'offline' or (v.presence ->> 'stale')::boolean then 'offline'
      else v.presence ->> 'state' end) now (standing),
    lateral (select now.standing in ('idle', 'working', 'waiting'),
      (select count(*) from jobs where jobs.agent = v.handle and parked is null and kind <> 'plan'),
      exists (select from routes where kind = job_kind and routes.pinned = v.handle)
    ) s (available, load, pinned),
    lateral (
      select count(*) as jobs,
        count(*) filter (where outcome = 'done') as done,
        count(*) filter (where outcome = 'failed') as failed,
        count(*) filter (where verdict = 'approve') as approved,
        count(*) filter (where verdict = 'changes') as returned,
        (array_agg(outcome order by at desc))[1] as last_outcome,
        avg(latest.cost_usd) filter (where outcome = 'done') as cost_usd,
        avg(latest.seconds) filter (where outcome = 'done') as seconds
      from (
        select * from outcomes o where o.kind = job_kind and o.agent = v.handle order by at desc limit 20
      ) latest) r
  where v.retired_at is null
  order by 1;
end $$;

create view app.route_view with (security_invoker) as
select seq, kind, (app.match_teammate(pinned)).handle as pinned,
  array(select signature from route_signatures s where s.kind = routes.kind order by 1 limit 50) as signatures,
  (select coalesce(json_agg(r order by place), '[]') from app.rank_agents(kind) r
   where r.pinned or last_outcome is not null) as records
from routes;

-- The step that does a brief with no planning, or null when what was learned does not settle it.
create function app.learned_step(mission missions) returns jsonb language plpgsql stable as $$
declare
  job_kind text := (
    select kind from route_signatures where signature = mission.details #>> '{dispatch,signature}');
  best record;
begin
  if job_kind is null then return null; end if;
  select * into best from app.rank_agents(job_kind) limit 1;
  if not coalesce(best.available and (best.pinned or best.last_outcome = 'done'), false) then
    return null;
  end if;
  return jsonb_build_object(
    'title', mission.title, 'description', case when mission.goal <> mission.title then mission.goal end,
    'assignee', best.agent, 'review', mission.details #> '{dispatch,review}',
    'note', case when best.pinned then format('Pinned for %s.', job_kind)
      else format('Has the best record at %s: %s of %s done.', job_kind, best.done, best.done + best.failed) end,
    'details', jsonb_build_object('kind', job_kind, 'chosen', best.agent, 'learned', true));
end $$;

create function app.record_outcome(task tasks, job_kind text, was_reviewed boolean) returns void
language plpgsql as $$
begin
  insert into routes (kind) values (job_kind) on conflict do nothing;
  insert into outcomes as o (task_id, agent, kind, outcome, verdict, cost_usd, seconds)
  select task.id, task.assignee, job_kind, replace(task.status, 'assigned', 'returned'),
    case when was_reviewed then case task.status when 'done' then 'approve' else 'changes' end end,
    nullif(sum(cost_usd), 0), sum(extract(epoch from coalesce(ended_at, now()) - started_at))
  from runs where thread_id = task.id and agent = task.assignee and kind = 'task'
  -- A card that a person drags to Done says nothing about its agent.
  having count(*) filter (where task.status = 'failed' or result is not null) > 0
  on conflict (squad_id, task_id, agent) do update set
    outcome = excluded.outcome, cost_usd = excluded.cost_usd, seconds = excluded.seconds, at = now(),
    verdict = case when o.verdict = 'changes' then o.verdict else excluded.verdict end;
  perform app.announce('routes', job_kind);
end $$;

create function op.list_routes(input jsonb) returns json language plpgsql as $$
begin
  return app.page('routes', 'select * from app.route_view', input);
end $$;

create function app.find_route(wanted text) returns text language plpgsql stable as $$
begin
  if not exists (select from routes where kind = wanted) then
    perform app.fail(404, 'not_found', format('Nothing has been learned about "%s".', wanted));
  end if;
  return wanted;
end $$;

create function op.pin_route(input jsonb) returns json language plpgsql as $$
declare
  job_kind text := app.find_route(input ->> 'kind');
  chosen text := app.find_teammate(input ->> 'pinned', 'agent');
begin
  update routes set pinned = chosen where kind = job_kind;
  perform app.log('route.pinned', subject => chosen, details => jsonb_build_object('kind', job_kind));
  return (select to_json(r) from app.route_view r where kind = job_kind);
end $$;

create function op.forget_route(input jsonb) returns json language plpgsql as $$
declare
  job_kind text := app.find_route(input ->> 'kind');
begin
  delete from routes where kind = job_kind;
  perform app.log('route.forgotten', details => jsonb_build_object('kind', job_kind));
  return app.ok();
end $$;
