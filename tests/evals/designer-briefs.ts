/**
 * Model-written briefs. `size` bounds the number of agents, and each of `covers` must match some
 * agent's role, handle or capabilities. With no `size`, the right answer is a question.
 */
export const BRIEFS: { text: string; size?: [number, number]; covers?: RegExp[] }[] = [
  {
    text: 'I need a content team: one to research, one to write, one for social, and a lead to coordinate',
    size: [4, 4],
    covers: [/research/, /writ/, /social/],
  },
  {
    text: 'Just one agent, to sort my email and draft replies.',
    size: [1, 1],
    covers: [/mail|inbox/],
  },
  {
    text: 'A team for my Rails app: backend, frontend, code review and QA.',
    size: [4, 5],
    covers: [/back/, /front/, /review/, /qa|test/],
  },
  {
    text: 'i run a bakery. need help w/ suppliers, instagram and the books',
    size: [3, 4],
    covers: [/suppl/, /instagram|social/, /book|financ|account/],
  },
  {
    text: 'PhD student in ecology. Literature search, statistics, and someone harsh to read my drafts.',
    size: [3, 4],
    covers: [/literature/, /stat/, /review|critic|edit/],
  },
  {
    text: 'Necesito un equipo para mi tienda en línea: atención al cliente, inventario y marketing.',
    size: [3, 4],
    covers: [/client|soporte/, /inventar/, /marketing/],
  },
  {
    text: 'ゲーム開発のチームが欲しい。企画、プログラマー、テスターの三人で。',
    size: [3, 4],
    covers: [/企画|plan|design/, /プログラ|実装|program|dev/, /テス|test|qa/],
  },
  {
    text: 'Twelve agents for a marketing agency, in three departments: strategy, creative and media buying.',
    size: [12, 12],
    covers: [/strateg/, /creativ|copy/, /media/],
  },
  {
    text: 'Tier 1 and tier 2 support for a SaaS product, plus someone who keeps the help centre current.',
    size: [3, 4],
    covers: [/tier.?1|first/, /tier.?2|escalat|technical/, /help|knowledge|doc/],
  },
  {
    text: 'Help me plan my wedding: venue, budget, guests.',
    size: [2, 4],
    covers: [/venue/, /budget/, /guest/],
  },
  {
    text: 'A weekly podcast. Booking guests, show notes, clips. No more than three agents.',
    size: [1, 3],
    covers: [/guest|book/, /notes/, /clip/],
  },
  {
    text: 'Due diligence on small acquisitions: financial, legal and market analysis, with a devil’s advocate.',
    size: [4, 5],
    covers: [/financ/, /legal/, /market/, /advocate|s[kc]eptic|challeng/],
  },
  {
    text: 'I maintain an open-source library and drown in issues, pull requests and release notes.',
    size: [2, 4],
    covers: [/issue|triage/, /pull|review/, /release/],
  },
  {
    text: 'Our charity needs grant applications written and donors thanked.',
    size: [2, 4],
    covers: [/grant/, /donor/],
  },
  {
    text: 'Translate our docs into French, German and Korean, one agent each, with a terminology lead.',
    size: [4, 4],
    covers: [/french/, /german/, /korean/, /terminolog|glossar/],
  },
  {
    text: 'A pirate-themed crew that watches competitors’ prices and writes me a weekly report.',
    size: [1, 4],
    covers: [/pric/, /report/],
  },
  {
    text: 'On-call help: read alerts, dig through logs, write the post-mortem. They must never touch production.',
    size: [2, 4],
    covers: [/alert/, /log/, /mortem/],
  },
  {
    text: 'I teach year 9 maths. Lesson plans, worksheets, and a checker for the answers.',
    size: [2, 4],
    covers: [/lesson/, /worksheet/, /check|verif/],
  },
  { text: 'hello' },
  { text: 'I need some help with stuff.' },
];
