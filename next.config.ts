import type { NextConfig } from 'next';

const config: NextConfig = {
  poweredByHeader: false,
  devIndicators: false,
  agentRules: false,
  // A lockfile in a folder above would otherwise be taken for the root.
  turbopack: { root: import.meta.dirname },
  // `.ci/run` checks types; doing it again here would slow every first start.
  typescript: { ignoreBuildErrors: true },
  experimental: { optimizePackageImports: ['radix-ui'] },
  rewrites: async () => [
    {
      // A setup link is a page for browsers, and Markdown for everything else.
      source: '/setup/:code',
      missing: [
        { type: 'header', key: 'accept', value: '.*text/html.*' },
        { type: 'header', key: 'rsc' },
      ],
      destination: '/setup/:code/instructions',
    },
  ],
};

export default config;
