import { existsSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { freePorts } from '../server/free-ports.ts'
import { blockOf, buildGuide } from './guide.ts'
import { launch } from './launch.ts'

const require = createRequire(import.meta.url)
const workerd: { default: string; compatibilityDate: string } = require('workerd')

/** Bun's install script is not run, so its program is where the platform's package put it. */
function bunProgram() {
  const { resolve } = createRequire(require.resolve('bun-runtime/package.json'))
  const system = process.platform === 'win32' ? 'windows' : process.platform
  const arch = process.arch === 'arm64' ? 'aarch64' : process.arch
  const bin = join(dirname(resolve(`@oven/bun-${system}-${arch}/package.json`)), 'bin/bun')
  return existsSync(bin) ? bin : `${bin}.exe`
}

/** Each serves the guide's routes on a loopback port with the given `gate.ts`, and gives its origin. */
export const hosts = {
  async Node(gate: string, env = {}) {
    const [port] = await freePorts(1)
    const main = blockOf('server.md', 'hono.ts').replace('3000', port)
    return launch(process.execPath, ['app.mjs'], await buildGuide(gate, main), port, env)
  },

  async Bun(gate: string, env = {}) {
    const [port] = await freePorts(1)
    const main = `import worker from './worker.ts'
      export default { ...worker, hostname: '127.0.0.1', port: ${port} }`
    return launch(bunProgram(), ['app.mjs'], await buildGuide(gate, main), port, env)
  },

  /** With no `env`, it has no Node compatibility and a date from before `FinalizationRegistry`. */
  async Workers(gate: string, env?: Record<string, string>) {
    const [port] = await freePorts(1)
    const main = `export { default } from './worker.ts'`
    const dir = await buildGuide(gate, main, { conditions: ['workerd'] })
    const bindings = Object.entries(env ?? {}).map(
      ([name, text]) => `(name = "${name}", text = "${text}")`,
    )
    writeFileSync(
      join(dir, 'config.capnp'),
      `using Workerd = import "/workerd/workerd.capnp";
      const config :Workerd.Config = (
        services = [
          (name = "internet", network = (allow = ["127.0.0.1/32"])),
          (name = "app", worker = (
            modules = [(name = "app.mjs", esModule = embed "app.mjs")],
            compatibilityDate = "${env ? workerd.compatibilityDate : '2025-01-01'}",
            compatibilityFlags = [${env ? '"nodejs_compat"' : ''}],
            bindings = [${bindings.join(', ')}],
          )),
        ],
        sockets = [(name = "http", address = "127.0.0.1:${port}", http = (), service = "app")],
      );`,
    )
    return launch(workerd.default, ['serve', '--verbose', 'config.capnp'], dir, port)
  },
}
