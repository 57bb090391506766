import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ApiError } from '../../../api/errors';
import { Autosave } from './Autosave';
import type { MapFile } from './rings';

const named = (name: string) => ({ name }) as MapFile;

/** A server that takes each revision once. */
function server() {
  const state = { file: named('first'), revision: 0, saves: 0, reachable: true };
  const open = () =>
    new Autosave(
      'm',
      { file: state.file, revision: state.revision },
      async ({ file, revision }) => {
        if (!state.reachable) throw new ApiError({ code: 'unreachable', message: '' });
        if (revision !== state.revision)
          throw new ApiError({
            code: 'stale_draft',
            message: '',
            details: { revision: state.revision },
          });
        state.file = file;
        state.saves++;
        return ++state.revision;
      },
    );
  return { state, open };
}

beforeEach(() => {
  const items = new Map<string, string>();
  vi.stubGlobal('localStorage', { getItem: items.get.bind(items), setItem: items.set.bind(items) });
  vi.useFakeTimers();
});
afterEach(() => void vi.useRealTimers());

test('a burst of changes is one save', async () => {
  const { state, open } = server();
  const page = open();
  for (const name of ['a', 'ab', 'abc']) page.want(named(name));
  await vi.runAllTimersAsync();
  expect([state.file.name, state.saves, page.get().status]).toEqual(['abc', 1, 'saved']);
});

test('work that could not be sent is taken up by the next visit', async () => {
  const { state, open } = server();
  const page = open();
  state.reachable = false;
  page.want(named('offline'));
  await page.close();
  state.reachable = true;
  const next = open();
  next.want(next.file);
  await vi.runAllTimersAsync();
  expect([state.file.name, state.saves]).toEqual(['offline', 1]);
});

test('a save from another tab is overwritten only when its author says so', async () => {
  const { state, open } = server();
  const [one, other] = [open(), open()];
  one.want(named('one'));
  other.want(named('other'));
  await vi.runAllTimersAsync();
  expect([state.file.name, other.get()]).toEqual(['one', { status: 'conflict', revision: 1 }]);
  other.overwrite(1);
  await vi.runAllTimersAsync();
  expect(state.file.name).toBe('other');
});
