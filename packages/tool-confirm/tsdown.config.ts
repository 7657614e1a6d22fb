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
    // `createElement` takes children as arguments, which makes an app's bundle a little smaller.
    transform: {
      jsx: { runtime: 'classic', pragma: 'createElement', pragmaFrag: 'Fragment' },
      inject: { createElement: ['react', 'createElement'], Fragment: ['react', 'Fragment'] },
    },
    onLog(level, log, report) {
      if (log.code !== 'MODULE_LEVEL_DIRECTIVE') report(level, log)
    },
  },
})
