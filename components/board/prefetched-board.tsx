import type { ReactNode } from 'react';
import { readAsVisitor } from '@/components/data/read-as-visitor';
import { ApiError } from '@/lib/api/error';
import { EMPTY_COLUMN } from '@/lib/board/columns';
import { dateIn, filtersOf } from '@/lib/board/filters';
import { readBoard, type Read } from '@/lib/board/read-board';
import { byStatus } from '@/lib/board/statuses';
import { Board, type InitialBoard } from './board';

interface PrefetchedBoardProps {
  slug: string;
  search: Record<string, string | string[] | undefined>;
}

async function readInitial({ slug, search }: PrefetchedBoardProps): Promise<InitialBoard | null> {
  const { answer: me } = await readAsVisitor('GET /api/me', {}, slug);
  if (!me) return null;
  const params = { get: (name: string) => [search[name]].flat()[0] ?? null };
  const filters = filtersOf(params, dateIn(me.squad.timezone, Date.now()));
  const read: Read = async (route, input) => {
    const { answer, refusal } = await readAsVisitor(route, input, slug);
    if (refusal) throw refusal;
    return answer;
  };
  try {
    return { filters, columns: await readBoard(read, filters) };
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    // Such as an unknown assignee in the URL. The browser asks again, and shows the reason.
    return { filters: {}, columns: byStatus(() => EMPTY_COLUMN) };
  }
}

/** Reads the top of each column on the server, so that the board arrives filled in. */
export async function PrefetchedBoard(props: PrefetchedBoardProps): Promise<ReactNode> {
  const initial = await readInitial(props);
  return initial && <Board initial={initial} />;
}
