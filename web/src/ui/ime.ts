type Key = Pick<KeyboardEvent, 'isComposing' | 'keyCode'>;

/** Whether a key belongs to an input method. Safari marks the confirming Enter by its code alone. */
export function isComposing(event: Key): boolean {
  return event.isComposing || event.keyCode === 229;
}
