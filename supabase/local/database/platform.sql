-- What a hosted Supabase project has before its first migration. Runs at every start.

do $$
begin
  if to_regrole('postgres') is null then
    create role anon nologin noinherit;
    create role authenticated nologin noinherit;
    create role service_role nologin noinherit bypassrls;
    -- Migrations and the app connect as this role. As on hosted Supabase, it is no superuser.
    create role postgres login createrole bypassrls;
    grant anon, authenticated, service_role to postgres with admin option;
  end if;
end $$;

alter database postgres owner to postgres;
alter role postgres set search_path = "$user", public, extensions;

create schema if not exists extensions authorization postgres;
create extension if not exists pgcrypto with schema extensions;
grant usage on schema public, extensions, auth to postgres, anon, authenticated, service_role;
grant select, insert, update, delete, references, trigger on auth.users to postgres;
grant select on auth.sessions, auth.identities to postgres;

create or replace function auth.jwt() returns jsonb language sql stable as $$
  select nullif(current_setting('request.jwt.claims', true), '')::jsonb
$$;

create or replace function auth.uid() returns uuid language sql stable as $$
  select coalesce(
    nullif(current_setting('request.jwt.claim.sub', true), ''),
    nullif(current_setting('request.jwt.claims', true), '')::jsonb ->> 'sub'
  )::uuid
$$;

create or replace function auth.role() returns text language sql stable as $$
  select coalesce(
    nullif(current_setting('request.jwt.claim.role', true), ''),
    nullif(current_setting('request.jwt.claims', true), '')::jsonb ->> 'role'
  )
$$;

-- lite makes the history of migrations, but it is `postgres` that writes it.
alter schema supabase_migrations owner to postgres;
alter table supabase_migrations.schema_migrations owner to postgres;
