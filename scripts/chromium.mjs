// Finds the browser for story and browser tests. Run directly, it stops with advice if there is none.
import { statSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { fileURLToPath } from 'node:url'

// The headless shell comes first: it opens a page in a third of the time.
const NAMES = [
  'chromium-headless-shell',
  'chrome-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
]
const USUAL_PLACES = [
  '/usr/bin/chromium',
  '/usr/bin/google-chrome',
  '/snap/bin/chromium',
  '/opt/google/chrome/chrome',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  ...['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].map((name) =>
    join(process.env[name] ?? '', 'Google', 'Chrome', 'Application', 'chrome.exe'),
  ),
]
const ADVICE = `No Chromium or Chrome was found. Install one, or set CHROME_PATH to its executable:
  Debian   sudo apt-get install chromium-headless-shell
  Ubuntu   sudo snap install chromium
  macOS    brew install --cask google-chrome
  Windows  winget install Google.Chrome`

const isFile = (path) => statSync(path, { throwIfNoEntry: false })?.isFile() ?? false

/** @returns {string} The full path of Chromium or Chrome. */
function findChromium() {
  const { CHROME_PATH, PATH = '' } = process.env
  if (CHROME_PATH) {
    if (isFile(CHROME_PATH)) return CHROME_PATH
    throw new Error(`CHROME_PATH is "${CHROME_PATH}", which is not a file. Correct it or unset it.`)
  }
  const onPath = NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)))
  const found = [...onPath, ...USUAL_PLACES].find(isFile)
  if (!found) throw new Error(ADVICE)
  return found
}

/** @returns {{ executablePath: string, args: string[] }} Playwright's `launchOptions`. */
export function launchOptions() {
  return {
    executablePath: findChromium(),
    args: ['--disable-quic', '--disable-gpu', '--disable-software-rasterizer'],
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  try {
    console.log(`Browser: ${findChromium()}`)
  } catch (error) {
    console.error(error.message)
    process.exit(1)
  }
}
