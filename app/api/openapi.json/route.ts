import { openApiDocument } from '@/lib/api/openapi';
import { publicOrigin } from '@/lib/settings/public-config';

export const dynamic = 'force-dynamic';

export function GET(request: Request): Response {
  return Response.json(openApiDocument(publicOrigin(request.headers)));
}
