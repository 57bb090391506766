import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import test from 'node:test';

test('the Android project is made for the site that is named, and for no half address', (t) => {
  const [own, folder] = [import.meta.dirname, fs.mkdtempSync(join(tmpdir(), 'parlor-app-'))];
  t.after(() => fs.rmSync(folder, { recursive: true }));
  fs.copyFileSync(join(own, 'package.json'), join(folder, 'package.json'));
  fs.symlinkSync(join(own, 'node_modules'), join(folder, 'node_modules'), 'junction');
  const sync = (PARLOR_APP_URL) =>
    spawnSync(process.execPath, [join(own, 'sync.js')], {
      cwd: folder,
      // With CI set, Capacitor reports nothing to its makers.
      env: { ...process.env, CI: 'true', PARLOR_APP_URL, PARLOR_APP_ID: 'org.example.games' },
      encoding: 'utf8',
    });
  const read = (path) => fs.readFileSync(join(folder, 'android/app', path), 'utf8');

  assert.match(sync('games.example.org').stderr, /set PARLOR_APP_URL/);
  const { status, stderr } = sync('https://example.org/games');
  assert.equal(status, 0, stderr);
  const { server } = JSON.parse(read('src/main/assets/capacitor.config.json'));
  assert.deepEqual([server.url, server.cleartext], ['https://example.org/games/', false]);
  assert.match(
    read('src/main/assets/public/index.html'),
    /<base href="https:\/\/example.org\/games\/">/,
  );
  assert.match(read('build.gradle'), /applicationId "org.example.games"[^]*versionCode \d{4}/);
  assert.match(read('src/main/res/values/ic_launcher_background.xml'), /#173d31/);
});
