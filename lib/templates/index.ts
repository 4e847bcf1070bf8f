import { contentTeam } from '@/lib/templates/content-team';
import type { Template } from '@/lib/templates/template';

export const templates: Template[] = [contentTeam];
