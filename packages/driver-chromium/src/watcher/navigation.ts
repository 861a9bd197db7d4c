/** A page that was there before us may have a variable of its own by this name. */
export function onNavigate(view: Window, listener: (event: NavigateEvent) => void): void {
  view.navigation?.addEventListener?.('navigate', listener);
}
