import { addRoute, createRouter, findRoute } from 'rou3';
import { serveMetrics } from '@/lib/service/metrics';
import { publicOrigin } from '@/lib/settings/public-config';
import { credentialOf } from './authenticate';
import { readExactText, readJsonObject } from './body';
import { ApiError } from './error';
import { admit, execute, proveCaller } from './execute';
import { LIMITS } from './limits';
import { type Exchange, observe } from './observe';
import { openApiDocument } from './openapi';
import type { Operation } from './operation';
import { operations, splitRoute } from './operations';

const METHODS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'];
const JSON_HEADERS = {
  'content-type': 'application/json',
  'cache-control': 'no-store',
  'x-content-type-options': 'nosniff',
};

const router = createRouter<Operation>();
for (const operation of operations) {
  const { method, path } = splitRoute(operation);
  addRoute(router, method, path, operation);
}

function noSuchRoute(method: string, path: string): ApiError {
  const others = METHODS.filter((other) => findRoute(router, other, path));
  return others.length
    ? new ApiError(405, 'wrong_method', `Call ${path} with ${others.join(' or ')}, not ${method}.`)
    : new ApiError(404, 'not_found', `No operation is at ${path}. See /api/openapi.json.`);
}

function queryFields(query: URLSearchParams): Record<string, string> {
  const filled = [...new Set(query.keys())].map((key) => [key, query.getAll(key).join()] as const);
  return Object.fromEntries(filled.filter(([key, value]) => key !== 'squad' && value));
}

function pathFields(params: Record<string, string> = {}): Record<string, string> {
  try {
    return Object.fromEntries(
      Object.entries(params).map(([key, value]) => [key, decodeURIComponent(value)]),
    );
  } catch {
    throw new ApiError(400, 'invalid_input', 'The path holds a broken percent-escape.');
  }
}

async function bodyFields(operation: Operation, request: Request): Promise<object> {
  const { signatureHeaders, maxBodyBytes = LIMITS.requestBytes } = operation;
  if (!signatureHeaders) return readJsonObject(request, maxBodyBytes);
  const headers = [...request.headers].filter(([name]) => signatureHeaders.includes(name));
  return { ...Object.fromEntries(headers), payload: await readExactText(request, maxBodyBytes) };
}

function errorResponse({ status, code, message, retryAfterSeconds }: ApiError): Response {
  const headers = new Headers(JSON_HEADERS);
  if (retryAfterSeconds) headers.set('retry-after', String(retryAfterSeconds));
  return new Response(JSON.stringify({ error: { code, message } }), { status, headers });
}

function squadName(typed: string | null): string | null {
  return typed?.replaceAll('\0', '').trim().toLowerCase() || null;
}

async function answerAsMcp(
  request: Request,
  query: URLSearchParams,
  exchange: Exchange,
): Promise<Response> {
  exchange.operation = 'mcp';
  if (request.method !== 'POST') {
    throw new ApiError(405, 'wrong_method', 'This is an MCP endpoint, which takes POST.');
  }
  const { answerMcp } = await import('@/lib/mcp/endpoint');
  return answerMcp(request, exchange, {
    credential: await credentialOf(request.headers.get('authorization')),
    squad: squadName(query.get('squad')),
    origin: publicOrigin(request.headers),
    signal: request.signal,
  });
}

async function answer(request: Request, exchange: Exchange): Promise<Response> {
  const { pathname, searchParams } = new URL(request.url);
  const method = request.method === 'HEAD' ? 'GET' : request.method;
  if (method === 'GET' && pathname === '/api/openapi.json') {
    return Response.json(openApiDocument(publicOrigin(request.headers)));
  }
  if (method === 'GET' && pathname === '/api/metrics') return serveMetrics(request);
  if (pathname === '/api/mcp') return answerAsMcp(request, searchParams, exchange);
  const match = findRoute(router, method, pathname);
  if (!match) throw noSuchRoute(method, pathname);
  const operation = match.data;
  exchange.operation = operation.name;

  const credential = await credentialOf(request.headers.get('authorization'));
  admit(operation, { credential });

  const { squad: named = searchParams.get('squad'), ...params } = pathFields(match.params);
  const squad = squadName(named);
  // Nobody gets to send a large body on the strength of a token that only looks right.
  if (operation.maxBodyBytes) await proveCaller(operation, { credential, squad });
  const fields =
    method === 'GET' ? queryFields(searchParams) : await bodyFields(operation, request);

  const result = await execute(
    operation,
    { ...(method === 'DELETE' && queryFields(searchParams)), ...fields, ...params },
    {
      credential,
      squad,
      origin: publicOrigin(request.headers),
      signal: request.signal,
      idempotencyKey: request.headers.get('idempotency-key'),
    },
  );
  if (result instanceof Response) return result;
  if (result.text === 'null') return new Response(null, { status: 204 });
  // With its length known, an answer is one write to the socket and not two.
  const headers = { ...JSON_HEADERS, 'content-length': String(Buffer.byteLength(result.text)) };
  return new Response(result.text, { status: operation.status, headers });
}

export function handleRest(request: Request): Promise<Response> {
  return observe(request, answer, errorResponse);
}
