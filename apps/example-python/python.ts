// Finds a Python that has FastAPI. Run directly, it stops with advice if there is none.
import { spawn, spawnSync, type ChildProcess } from 'node:child_process'
import { join } from 'node:path'
import { createInterface } from 'node:readline'

const VENV = join(import.meta.dirname, '.venv')
const USUAL = [
  join(VENV, 'bin/python'),
  join(VENV, 'Scripts/python.exe'),
  'python3',
  'python',
  '/usr/bin/python3',
]
const PROBE = 'import sys, fastapi, uvicorn; assert sys.version_info >= (3, 10)'
const ADVICE = `The example needs Python 3.10 or later, with FastAPI and Uvicorn. Get them in one of these ways:

  pip      python3 -m venv apps/example-python/.venv
           apps/example-python/.venv/bin/pip install -r apps/example-python/requirements.txt
  Debian   sudo apt-get install python3-fastapi python3-uvicorn
  conda    micromamba create -p ./apps/example-python/.venv -c conda-forge fastapi-core uvicorn

Or set PYTHON to an interpreter that has them.`

/** The interpreter's full path. */
export function findPython(): string {
  const { PYTHON } = process.env
  for (const name of PYTHON ? [PYTHON] : USUAL) {
    const probe = spawnSync(name, ['-c', `${PROBE}; print(sys.executable)`], { encoding: 'utf8' })
    if (probe.status === 0) return probe.stdout.trim()
  }
  throw new Error(PYTHON ? `PYTHON is "${PYTHON}", which will not do.\n${ADVICE}` : ADVICE)
}

/** Serves the `app` of a folder's `main.py` on a free port, until this process ends. */
export function serve(
  folder: string,
  variables?: Record<string, string>,
): Promise<{ url: string; child: ChildProcess }> {
  const uvicorn = ['-B', '-m', 'uvicorn', 'main:app', '--port', '0', '--no-access-log']
  const env = { ...process.env, ...variables }
  const child = spawn(findPython(), uvicorn, {
    cwd: folder,
    env,
    stdio: ['ignore', 'inherit', 'pipe'],
  })
  // Asked nicely, Uvicorn would wait for every open stream to end.
  process.on('exit', () => child.kill('SIGKILL'))
  return new Promise((resolve, reject) => {
    child.on('exit', () => reject(new Error('The Python backend did not start. See above.')))
    createInterface({ input: child.stderr }).on('line', (line) => {
      const url = /running on (http:\S+)/.exec(line)?.[1]
      if (url) resolve({ url, child })
      else if (!line.startsWith('INFO:')) console.error(line)
    })
  })
}

if (import.meta.main) {
  try {
    console.log(findPython())
  } catch (error) {
    console.error((error as Error).message)
    process.exit(1)
  }
}
