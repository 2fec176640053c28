/** Whether a key press is meant for the browser, or for the control that has the focus. */
export function isSpokenFor(event: KeyboardEvent): boolean {
  const { target, key } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return true;
  if (!(target instanceof HTMLElement)) return false;
  if (target.matches("[type=text], [type=number]")) return true;
  if (target.matches("[type=range]")) return key.startsWith("Arrow");
  return key === " " && target.matches("button, summary, input");
}

/** Letters are given in lower case. */
export function onKey(keys: string | string[], act: (event: KeyboardEvent) => void): void {
  addEventListener("keydown", (event) => {
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    if (![keys].flat().includes(key) || isSpokenFor(event)) return;
    event.preventDefault();
    act(event);
  });
}

/** With Ctrl or Command. A field that is being typed in keeps its own undo. */
export function onShortcut(letter: string, act: (event: KeyboardEvent) => void): void {
  addEventListener("keydown", (event) => {
    const isTyping = event.target instanceof HTMLElement && event.target.matches("[type=text], [type=number]");
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== letter || (isTyping && letter !== "s")) return;
    event.preventDefault();
    act(event);
  });
}
