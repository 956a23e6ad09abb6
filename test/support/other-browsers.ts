// Debian's Firefox and WebKit, which Playwright cannot drive, and Chromium behind the same four calls:
// go(url), run(script, argument), click(x, y) and reload().
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import WebSocket from 'ws';
import { findProgram } from '../../scripts/programs.js';
import { visit } from './browser.ts';
import { scratchFolder } from './command.ts';
import { freePort } from './ports.ts';
import { soon } from './waiting.ts';

const folder = scratchFolder();
const newHome = () => mkdtempSync(join(folder, 'home-'));

/** Starts a program, which is ended with all its children when the test is. */
function start(program, args, env = {}) {
  const child = spawn(findProgram(program), args, { env: { PATH: process.env.PATH, ...env }, detached: true });
  const ended = once(child, 'exit');
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
  onTestFinished(async () => {
    process.kill(-child.pid, 'SIGKILL');
    await ended;
  });
  return async (pattern) => {
    await soon(() => output).toMatch(pattern);
    return output.match(pattern)[0];
  };
}

const pressAt = (x, y) => [
  {
    type: 'pointer',
    id: 'mouse',
    actions: [
      { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ],
  },
];

const callOf = (script, argument) => `(${script})(${JSON.stringify(argument)})`;

/** It is sent to a closed port for all but loopback, so that it calls no service of its maker's. */
const FIREFOX_SETTINGS = {
  'network.proxy.type': 1,
  'network.proxy.http': '127.0.0.1',
  'network.proxy.http_port': 9,
  'network.proxy.ssl': '127.0.0.1',
  'network.proxy.ssl_port': 9,
  'network.proxy.failover_direct': false,
  'network.proxy.allow_bypass': false,
  'network.dns.disablePrefetch': true,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
};

/** Over WebDriver BiDi. */
async function firefox() {
  const home = newHome();
  const settings = Object.entries(FIREFOX_SETTINGS).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`,
  );
  writeFileSync(join(home, 'user.js'), settings.join('\n'));
  const printed = start('firefox', ['--headless', '--profile', home, '--remote-debugging-port', '0'], { HOME: home });
  const socket = new WebSocket(`${await printed(/ws:\S+\d(?=\s)/)}/session`).on('error', () => {});
  await once(socket, 'open');
  const waiting = [];
  socket.on('message', (data) => {
    const answer = JSON.parse(data);
    waiting[answer.id]?.(answer);
  });
  async function send(method, params) {
    const { result, message } = await new Promise((done) =>
      socket.send(JSON.stringify({ id: waiting.push(done) - 1, method, params })),
    );
    if (!result || result.exceptionDetails) throw new Error(message ?? result.exceptionDetails.text);
    return result;
  }
  await send('session.new', { capabilities: {} });
  const { context } = await send('browsingContext.create', { type: 'tab' });
  return {
    go: (url) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
    reload: () => send('browsingContext.reload', { context, wait: 'complete' }),
    click: (x, y) => send('input.performActions', { context, actions: pressAt(x, y) }),
    async run(script, argument) {
      const expression = `Promise.resolve(${callOf(script, argument)}).then((value) => JSON.stringify(value ?? null))`;
      const { result } = await send('script.evaluate', { expression, target: { context }, awaitPromise: true });
      return JSON.parse(result.value);
    },
  };
}

/** Over classic WebDriver. */
async function webkit() {
  const display = await start('xvfb', ['-displayfd', '1', '-screen', '0', '1366x900x24'])(/^\d+(?=\n)/m);
  const port = await freePort();
  start('webkit', [`--port=${port}`], {
    HOME: newHome(),
    DISPLAY: `:${display}`,
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  });
  async function post(path, body = {}) {
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, {
      method: 'POST',
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  await soon(() => fetch(`http://127.0.0.1:${port}/status`).then(({ ok }) => ok)).toBe(true);
  const { sessionId } = await post('', { capabilities: {} });
  const send = (path, body) => post(`/${sessionId}/${path}`, body);
  await send('window/rect', { width: 1366, height: 860 });
  return {
    go: (url) => send('url', { url }),
    reload: () => send('refresh'),
    click: (x, y) => send('actions', { actions: pressAt(x, y) }),
    run: (script, argument) => send('execute/sync', { script: `return ${callOf(script, argument)}`, args: [] }),
  };
}

async function chromium() {
  const page = await visit('about:blank');
  return {
    go: (url) => page.goto(url),
    reload: () => page.reload(),
    click: (x, y) => page.mouse.click(x, y),
    run: (script, argument) => page.evaluate(script, argument),
  };
}

export const BROWSERS = [
  { name: 'Chromium', open: chromium, isMissing: !findProgram('chromium') },
  { name: 'Firefox', open: firefox, isMissing: !findProgram('firefox') },
  { name: 'WebKit', open: webkit, isMissing: !findProgram('webkit') || !findProgram('xvfb') },
];
