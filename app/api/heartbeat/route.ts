// The catch-all serves this too, but Next.js finds a fixed path sooner, and this is the busiest.
export { DELETE, GET, PATCH, POST, PUT } from '../[...path]/route';

export const dynamic = 'force-dynamic';
