import postgres, { type Sql } from 'postgres';

export interface Message {
  id: string;
  topic: string;
  event: string;
  payload: unknown;
}

type Follower = (message: Message) => void;

export interface Feed {
  /** Resolves once every later commit is sure to reach `follower`, to a function that ends it. */
  follow(topic: string, follower: Follower): Promise<() => void>;
  close(): Promise<void>;
}

/** Committed messages, in order. `onGap` is called when some may have been missed. */
export async function openFeed(admin: Sql, adminUrl: string, onGap: () => void): Promise<Feed> {
  const followers = new Map<string, Set<Follower>>();
  // One lasting session holds the lock of each followed topic (see schema.sql), once per follower.
  const locks = postgres(adminUrl, { max: 1, max_lifetime: null, onclose: forgetFollowers });
  let announced: string[] = [];
  let delivering = false;

  function forgetFollowers(): void {
    followers.clear();
    onGap();
  }

  async function deliver(): Promise<void> {
    delivering = true;
    while (announced.length > 0) {
      const ids = announced;
      announced = [];
      const messages = await admin<Message[]>`
        select id, topic, event, payload
        from unnest(${ids}::uuid[]) with ordinality as announced (id, place)
        join realtime.messages using (id)
        where private and extension = 'broadcast'
        order by place`.catch(onGap);
      for (const message of messages ?? []) {
        followers.get(message.topic)?.forEach((follower) => follower(message));
      }
    }
    delivering = false;
  }

  function onAnnouncement(id: string): void {
    announced.push(id);
    if (!delivering) void deliver();
  }

  // The last argument runs whenever LISTEN starts again after a lost connection.
  await admin.listen('realtime_messages', onAnnouncement, onGap);

  return {
    async follow(topic, follower) {
      await locks`select pg_advisory_lock(realtime.topic_lock(${topic}))`;
      followers.set(topic, (followers.get(topic) ?? new Set<Follower>()).add(follower));
      return () => {
        if (!followers.get(topic)?.delete(follower)) return;
        if (followers.get(topic)?.size === 0) followers.delete(topic);
        locks`select pg_advisory_unlock(realtime.topic_lock(${topic}))`.catch(onGap);
      };
    },
    close: () => locks.end({ timeout: 0 }),
  };
}
