import { basename, join } from 'node:path'
import { defineConfig, type Plugin } from 'vitest/config'
import parts from './versions.json' with { type: 'json' }

const root = join(import.meta.dirname, '../..')

/** Lets a test import the packages of its part of versions.json by their names. */
const installedPeers: Plugin = {
  name: 'installed-peers',
  enforce: 'pre',
  resolveId(id, importer = '') {
    const [name] =
      Object.entries(parts).find(
        ([, { tests, packages }]) =>
          tests.includes(basename(importer)) &&
          Object.keys(packages).some((one) => id === one || id.startsWith(`${one}/`)),
      ) ?? []
    return name ? this.resolve(id, join(root, '.tools/peers', name, 'package.json')) : undefined
  },
}

export default defineConfig({
  root,
  plugins: [installedPeers],
  test: {
    include: ['packages/tool-confirm/test/real-agents/*.peer.{ts,tsx}'],
    fileParallelism: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
})
