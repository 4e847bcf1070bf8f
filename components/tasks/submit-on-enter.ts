import type { KeyboardEvent } from 'react';

/** For a form's `onKeyDown`: Ctrl or Cmd with Enter submits it, even from a text area. */
export function submitOnModEnter(event: KeyboardEvent<HTMLFormElement>): void {
  if (event.key !== 'Enter' || !(event.metaKey || event.ctrlKey)) return;
  event.preventDefault();
  event.currentTarget.requestSubmit();
}
