import { writeFile } from 'node:fs/promises'
import { defineConfig } from 'tsdown'
import manifest from './package.json' with { type: 'json' }
import { wireJsonSchema } from './src/cli/wire-json-schema.ts'

export default defineConfig({
  entry: Object.values(manifest.exports)
    .filter((built) => built.endsWith('.js'))
    .map((built) => built.replace('./dist/', 'src/').replace(/\.js$/, '.ts'))
    .concat('src/cli/main.ts'),
  platform: 'neutral',
  dts: true,
  // One output file per source file keeps each "use client" directive.
  unbundle: true,
  deps: { neverBundle: [/^node:/] },
  hooks: {
    'build:done': () =>
      writeFile('dist/wire.schema.json', `${JSON.stringify(wireJsonSchema(), null, 2)}\n`),
  },
  inputOptions: {
    onLog(level, log, report) {
      if (log.code !== 'MODULE_LEVEL_DIRECTIVE') report(level, log)
    },
  },
})
