import { useEffect, useState } from 'react';

export interface FullScreen {
  on: boolean;
  toggle: () => void;
}

/** The whole document goes full screen, so that dialogs and toasts still show over the office. */
export function useFullScreen(): FullScreen {
  const [on, setOn] = useState(false);
  useEffect(() => {
    // An iPhone has no full screen for pages. There the office only fills the window.
    if (!on || !document.fullscreenEnabled) return;
    const follow = (): void => setOn(document.fullscreenElement !== null);
    document.addEventListener('fullscreenchange', follow);
    void document.documentElement.requestFullscreen();
    return () => {
      document.removeEventListener('fullscreenchange', follow);
      if (document.fullscreenElement) void document.exitFullscreen();
    };
  }, [on]);
  return { on, toggle: () => setOn(!on) };
}
