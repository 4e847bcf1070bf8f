-- Realtime's side of the database, with the names and rights it has on hosted Supabase.

create schema if not exists realtime;

-- Unlogged: a message is worth nothing after a crash, when every browser refetches.
create unlogged table if not exists realtime.messages (
  id uuid primary key default gen_random_uuid(),
  topic text not null,
  extension text not null,
  event text,
  payload jsonb,
  private boolean default false,
  inserted_at timestamp not null default now(),
  updated_at timestamp not null default now()
);
alter table realtime.messages enable row level security;
-- Only a table's owner may create its policies.
alter table realtime.messages owner to postgres;

grant usage on schema realtime to postgres with grant option;
grant usage on schema realtime to anon, authenticated, service_role;
grant select, insert, update on realtime.messages to anon, authenticated, service_role;

create or replace function realtime.topic() returns text language sql stable as $$
  select nullif(current_setting('realtime.topic', true), '')
$$;

create or replace function realtime.send(
  payload jsonb, event text, topic text, private boolean default true
) returns void language plpgsql as $$
declare
  message_id uuid := gen_random_uuid();
  current_topic text := set_config('realtime.topic', topic, true);
begin
  insert into realtime.messages (id, topic, extension, event, payload, private)
  values (message_id, current_topic, 'broadcast', event, jsonb_build_object('id', message_id) || payload, private);
exception when others then
  raise warning 'ErrorSendingBroadcastMessage: %', sqlerrm;
end $$;

create or replace function realtime.topic_lock(topic text) returns bigint language sql immutable as $$
  select hashtextextended('realtime:' || topic, 0)
$$;

create or replace function realtime.announce() returns trigger language plpgsql as $$
begin
  perform pg_notify('realtime_messages', new.id::text);
  return null;
end $$;

-- NOTIFY makes commits queue behind one another, so it is kept for topics that someone follows:
-- the server holds the lock of each of those. Taking it waits for senders that found it free,
-- so no message commits unannounced after a join.
create or replace trigger announce after insert on realtime.messages for each row
  when (not pg_try_advisory_xact_lock_shared(realtime.topic_lock(new.topic)))
  execute function realtime.announce();
