import { cache } from 'react';
import { ApiError } from '@/lib/api/error';
import type { InputOf, OutputOf, Route } from '@/lib/api/routes';
import { callAsPerson } from '@/lib/api/server-call';
import { readSession } from '@/lib/db/session';

export type ReadRoute = Extract<Route, `GET ${string}`>;

type Reading<Answer> =
  { answer: Answer; refusal?: undefined } | { answer?: undefined; refusal: ApiError };

// The input is text here because React's cache compares arguments by identity.
const readOnce = cache(
  async (route: ReadRoute, input: string, squad?: string): Promise<Reading<unknown>> => {
    const session = await readSession();
    const accessToken = session?.fresh ? session.accessToken : null;
    try {
      return { answer: await callAsPerson(route, JSON.parse(input), { accessToken, squad }) };
    } catch (error) {
      if (error instanceof ApiError) return { refusal: error };
      throw error;
    }
  },
);

/** For server components: reads as whoever asked for the page, once per request. */
export function readAsVisitor<R extends ReadRoute>(
  route: R,
  input: InputOf<R>,
  squad?: string,
): Promise<Reading<OutputOf<R>>> {
  return readOnce(route, JSON.stringify(input), squad) as Promise<Reading<OutputOf<R>>>;
}
