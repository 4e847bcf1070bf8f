import { GeistMono } from 'geist/font/mono';
import { GeistSans } from 'geist/font/sans';
import type { Metadata } from 'next';
import { headers } from 'next/headers';
import type { ReactNode } from 'react';
import { applySavedThemeScript } from '@/components/shell/theme';
import { Toaster } from '@/components/ui/toast';
import { NONCE_HEADER } from '@/lib/service/page-headers';
import './globals.css';

export const metadata: Metadata = {
  title: { default: 'Mission Control', template: '%s · Mission Control' },
  description: 'Turn your OpenClaw agents into a team, and steer it from a live board.',
  // Setup and reset links carry secrets in their address.
  referrer: 'same-origin',
};

export default async function RootLayout({
  children,
}: {
  children: ReactNode;
}): Promise<ReactNode> {
  // Reading it also renders every page for its own request, as a nonce requires.
  const nonce = (await headers()).get(NONCE_HEADER) ?? undefined;
  return (
    <html
      lang="en"
      className={`${GeistSans.variable} ${GeistMono.variable}`}
      suppressHydrationWarning
    >
      <head>
        <script
          nonce={nonce}
          suppressHydrationWarning
          dangerouslySetInnerHTML={{ __html: applySavedThemeScript }}
        />
      </head>
      <body>
        {children}
        <Toaster />
      </body>
    </html>
  );
}
