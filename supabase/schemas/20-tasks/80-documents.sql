create table documents (
  squad_id uuid not null,
  id uuid not null default gen_random_uuid(),
  title text not null check (length(title) between 1 and 500),
  body text not null,
  task_id uuid,
  author text not null,
  created_at timestamptz not null default now(),
  primary key (squad_id, id),
  foreign key (squad_id, task_id) references tasks on delete cascade,
  foreign key (squad_id, author) references teammates on delete cascade
);
create index on documents (squad_id, task_id);
call app.tenant_table('documents', announce_by => 'id');

create function op.create_document(input jsonb) returns json language plpgsql as $$
declare
  document record;
begin
  insert into documents (title, body, task_id, author)
  values (input ->> 'title', input ->> 'body', app.find_task_id(input ->> 'task', 400), app.actor())
  returning id, title, task_id, author, created_at into document;
  perform app.log('document.created', document.task_id,
    details => jsonb_build_object('id', document.id, 'title', document.title));
  return to_json(document);
end $$;

create function op.get_document(input jsonb) returns json language plpgsql as $$
declare
  document record;
begin
  select id, title, body, task_id, author, created_at into document from documents
  where id = (input ->> 'id')::uuid;
  if not found then perform app.fail(404, 'not_found', 'This squad has no such document.'); end if;
  return to_json(document);
end $$;
