/**
 * Turns one view into the next. A scalar or null replaces, `[value]` replaces with the value,
 * and an object descends by key or array index. Untouched parts keep their identity.
 */
export function applyPatch(target: unknown, patch: unknown): unknown {
  if (typeof patch !== 'object' || patch === null) return patch;
  if (Array.isArray(patch)) return patch[0];
  const changes = Object.entries(patch);
  if (changes.length === 0) return target;
  const copy = (Array.isArray(target) ? [...target] : { ...(target as object) }) as Record<
    string,
    unknown
  >;
  for (const [key, change] of changes) copy[key] = applyPatch(copy[key], change);
  return copy;
}
