import slugify from '@sindresorhus/slugify';

/** The stem of a handle or slug for a name in any script. The database makes it unique. */
export function stemOf(name: string, fallback: string): string {
  const stem = slugify(name, { decamelize: false }).slice(0, 34).replace(/-+$/, '');
  return stem && stem !== 'all' ? stem : fallback;
}
