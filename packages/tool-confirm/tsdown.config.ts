import { defineConfig } from 'tsdown'
import manifest from './package.json' with { type: 'json' }

export default defineConfig({
  entry: Object.values(manifest.exports)
    .filter((built) => built.endsWith('.js'))
    .map((built) => built.replace('./dist/', 'src/').replace(/\.js$/, '.ts')),
  platform: 'neutral',
  dts: true,
  // One output file per source file keeps each "use client" directive.
  unbundle: true,
  deps: { neverBundle: [/^node:/] },
  inputOptions: {
    onLog(level, log, report) {
      if (log.code !== 'MODULE_LEVEL_DIRECTIVE') report(level, log)
    },
  },
})
