import type { Appearance } from '@/lib/sprites/appearance';

type TemplateAgent = {
  name: string;
  handle: string;
  type: 'lead' | 'specialist' | 'intern';
  role: string;
  department: string;
  emoji: string;
  capabilities: string[];
  appearance: Appearance;
  soul: string;
};

/** A ready-made squad. Its `spec` is a body for `POST /api/squads` with every detail filled in. */
export type Template = {
  id: string;
  title: string;
  summary: string;
  spec: { name: string; agents: TemplateAgent[] };
};
