// The system programs that the tests need, and how to get them.
import { execSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const onPath = (name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));

const DEBIAN_POSTGRES = '/usr/lib/postgresql';

/** Chromium without its windows, which opens a page in half the time. */
const HEADLESS_SHELL = 'chromium-headless-shell';

/** Debian's packages, where their names differ from the programs'. */
const PACKAGES = {
  chromium: HEADLESS_SHELL,
  nginx: 'nginx-light',
  firefox: 'firefox-esr',
  webkit: 'webkit2gtk-driver',
};

const PROGRAMS = {
  // These three compile SQLite's driver.
  python3: () => onPath('python3'),
  make: () => onPath('make'),
  'g++': () => onPath('g++'),
  chromium: () => [
    process.env.CHROMIUM,
    ...[HEADLESS_SHELL, 'chromium', 'chromium-browser', 'google-chrome'].flatMap(onPath),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  ],
  nginx: () => [...onPath('nginx'), '/usr/sbin/nginx'],
  postgresql: () => [
    ...(existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : []).map((major) =>
      join(DEBIAN_POSTGRES, major, 'bin/initdb'),
    ),
    ...onPath('initdb'),
  ],
};

/** Only the long tests need these. WebKit has no headless mode, so it gets a display from Xvfb. */
const FOR_LONG_TESTS = {
  firefox: () => ['firefox-esr', 'firefox'].flatMap(onPath),
  webkit: () => onPath('WebKitWebDriver'),
  xvfb: () => onPath('Xvfb'),
};

/** The path of a program, or undefined where the machine lacks it. */
export const findProgram = (name) =>
  (PROGRAMS[name] ?? FOR_LONG_TESTS[name])().find((path) => path && existsSync(path));

export function installPrograms(isLong) {
  const missing = Object.keys({ ...PROGRAMS, ...(isLong && FOR_LONG_TESTS) }).filter((name) => !findProgram(name));
  if (missing.length === 0) return;
  const packages = missing.map((name) => PACKAGES[name] ?? name);
  const command = `apt-get update && apt-get install -y --no-install-recommends ${packages.join(' ')}`;
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    execSync(command, { stdio: ['ignore', 2, 2], env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
    return;
  }
  console.error(`\n!!! Missing: ${missing.join(', ')}. The tests that need it will be SKIPPED.`);
  console.error(`!!! On Debian, install it as root with: ${command}\n`);
  if (process.env.CI) process.exit(1);
}
