export const PROVIDER_ROUTES = {
  squad: {
    list: 'GET /api/providers',
    save: 'PUT /api/providers/:name',
    test: 'POST /api/providers/:name/test',
    remove: 'DELETE /api/providers/:name',
  },
  account: {
    list: 'GET /api/account/providers',
    save: 'PUT /api/account/providers/:name',
    test: 'POST /api/account/providers/:name/test',
    remove: 'DELETE /api/account/providers/:name',
  },
} as const;

export type KeyHolder = keyof typeof PROVIDER_ROUTES;
