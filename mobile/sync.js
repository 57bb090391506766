/** Makes the Android project of an app that shows one Parlor site, in the current folder. */
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const own = (path) => fileURLToPath(new URL(path, import.meta.url));
const read = (path) => fs.readFileSync(path, 'utf8');
const FELT = '#173d31';
const RESOURCES = 'android/app/src/main/res';

function refuse(message) {
  console.error(`error: ${message}`);
  process.exit(1);
}

function configure({ PARLOR_APP_URL = '', PARLOR_APP_ID, PARLOR_APP_NAME }) {
  const url = URL.canParse(PARLOR_APP_URL) ? new URL(PARLOR_APP_URL) : null;
  if (!url || !/^https?:$/.test(url.protocol) || url.search || url.hash || url.username)
    refuse("set PARLOR_APP_URL to the site's public address, such as https://games.example.org/");
  url.pathname = url.pathname.replace(/\/*$/, '/');
  const appId = PARLOR_APP_ID || 'app.parlor.games';
  if (!/^[a-z]\w*(\.[a-z]\w*)+$/i.test(appId))
    refuse('PARLOR_APP_ID must be a Java package name, such as org.example.games');
  return {
    appId,
    appName: PARLOR_APP_NAME || 'Parlor',
    webDir: 'www',
    backgroundColor: FELT,
    server: { url: url.href, cleartext: url.protocol === 'http:', errorPath: 'index.html' },
    android: { adjustMarginsForEdgeToEdge: 'auto' },
  };
}

function capacitor(...words) {
  const cli = own('node_modules/@capacitor/cli/bin/capacitor');
  execFileSync(process.execPath, [cli, ...words], { stdio: ['ignore', 'inherit', 'inherit'] });
}

/** Puts Parlor's icon and colour in place of Capacitor's. */
function dress() {
  for (const file of fs.readdirSync(RESOURCES, { recursive: true })) {
    if (file.endsWith('.png')) fs.rmSync(join(RESOURCES, file));
  }
  for (const name of ['ic_launcher', 'ic_launcher_round'])
    fs.copyFileSync(own('../web/public/icons/192.png'), `${RESOURCES}/mipmap-xxxhdpi/${name}.png`);
  fs.cpSync(own('res'), RESOURCES, { recursive: true });
}

/** Android installs an app over another only if its number is no lower. */
function stampVersion() {
  const [, name, ...parts] = /^version = "((\d+)\.(\d+)\.(\d+).*)"/m.exec(
    read(own('../Cargo.toml')),
  );
  const code = parts.reduce((sum, part) => sum * 1000 + Number(part), 0);
  const gradle = read('android/app/build.gradle')
    .replace(/versionCode \d+/, `versionCode ${code}`)
    .replace(/versionName ".*"/, `versionName "${name}"`);
  fs.writeFileSync('android/app/build.gradle', gradle);
}

const config = configure(process.env);
const before = fs.existsSync('capacitor.config.json')
  ? JSON.parse(read('capacitor.config.json'))
  : {};
// Capacitor writes the id and the name into the project only when it makes it.
if (before.appId !== config.appId || before.appName !== config.appName)
  fs.rmSync('android', { recursive: true, force: true });
fs.writeFileSync('capacitor.config.json', `${JSON.stringify(config, null, 2)}\n`);

// The app's one page of its own is the notice that the site cannot be reached.
const notice = read(own('../web/src/features/phone/offline.html'));
fs.mkdirSync('www', { recursive: true });
fs.writeFileSync(
  'www/index.html',
  notice.replace('<base href="/">', () => `<base href="${config.server.url}">`),
);

if (!fs.existsSync('android')) capacitor('add', 'android');
capacitor('sync', 'android');
dress();
stampVersion();
