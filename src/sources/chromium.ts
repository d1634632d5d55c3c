import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { Browser } from 'playwright-core';
import { describeError, InputError } from '../support/errors.ts';

const WITHOUT_SANDBOX = 'set SHELFSCAN_NO_SANDBOX=1 to run the scripts of pages that you trust without it';
const NAMES = ['chromium', 'chromium-browser', 'google-chrome-stable', 'google-chrome', 'chrome', 'microsoft-edge'];
const MAC_APPS = ['Chromium', 'Google Chrome', 'Microsoft Edge'];
const WINDOWS_PROGRAMS = [
  'Chromium/Application/chrome',
  'Google/Chrome/Application/chrome',
  'Microsoft/Edge/Application/msedge',
];

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function usualPlaces(env: NodeJS.ProcessEnv): string[] {
  const within = (folders: (string | undefined)[], files: string[]) =>
    files.flatMap((file) => folders.flatMap((folder) => (folder ? [join(folder, file)] : [])));
  return [
    ...within(env.PATH?.split(delimiter) ?? [], NAMES),
    ...within(['/snap/bin', '/opt/google/chrome'], NAMES),
    ...within(
      ['/Applications', env.HOME && join(env.HOME, 'Applications')],
      MAC_APPS.map((app) => `${app}.app/Contents/MacOS/${app}`),
    ),
    ...within(
      [env.LOCALAPPDATA, env.ProgramFiles, env['ProgramFiles(x86)']],
      WINDOWS_PROGRAMS.map((program) => `${program}.exe`),
    ),
  ];
}

/** The path of the user's Chromium, Chrome or Edge. Throws a message on how to get one. */
export function findChromium(env = process.env): string {
  const named = env.SHELFSCAN_CHROMIUM;
  const found = (named ? [named] : usualPlaces(env)).find(isProgram);
  if (found) return found;
  throw new InputError(
    `rendering needs Chromium, Chrome or Edge, and ${named ? `there is none at ${named}` : 'none was found'}; ` +
      'install one ("sudo apt install chromium", "brew install --cask google-chrome" or "winget install Google.Chrome"), ' +
      'or set SHELFSCAN_CHROMIUM to its path',
  );
}

/** Chromium skips a proxy for loopback and link-local addresses unless told otherwise. */
export function through(proxy: { url: string }) {
  return { server: proxy.url, bypass: '<-loopback>' };
}

/** Playwright's messages start with the call and go on with a log. */
export function describeBrowserError(error: unknown): string {
  if (describeError(error).includes('Download is starting')) return 'a download, not an HTML page';
  return (describeError(error).split('\n')[0] ?? '').replace(/^\w+\.\w+: /, '').replace(/ at https?:\S+$/, '');
}

/** Whether pages run in Chromium's sandbox. It cannot start as root, where only the user may choose to go without. */
export function usesSandbox(env = process.env, user = process.getuid?.()): boolean {
  if (env.SHELFSCAN_NO_SANDBOX === '1') return false;
  if (user !== 0) return true;
  throw new InputError(`Chromium's sandbox cannot start as root; run as an ordinary user, or ${WITHOUT_SANDBOX}`);
}

/** Starts a browser that has no way to the network but `proxy`. */
export async function launchChromium(proxy: { url: string }): Promise<Browser> {
  const executablePath = findChromium();
  const chromiumSandbox = usesSandbox();
  const { chromium } = await import('playwright-core');
  try {
    return await chromium.launch({
      executablePath,
      chromiumSandbox,
      proxy: through(proxy),
      // Playwright would swallow these signals. The browser ends by itself when our end of its pipe closes.
      handleSIGTERM: false,
      handleSIGHUP: false,
      args: [
        '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
        // UDP would go around the proxy. The full browser and the headless shell spell the WebRTC switch differently.
        '--disable-quic',
        '--webrtc-ip-handling-policy=disable_non_proxied_udp',
        '--force-webrtc-ip-handling-policy=disable_non_proxied_udp',
      ],
    });
  } catch (cause) {
    const reason = /sandboxing failed|no usable sandbox/i.test(describeError(cause))
      ? `its sandbox is not available here; ${WITHOUT_SANDBOX}`
      : describeBrowserError(cause);
    throw new InputError(`${executablePath} did not start: ${reason}`, { cause });
  }
}
