import { fileURLToPath } from 'node:url'
import tailwindcss from '@tailwindcss/vite'
import react from '@vitejs/plugin-react'
import { msw } from 'msw/vite'
import { defineConfig } from 'vite'
import { sourceAlias } from '../scripts/source-alias.ts'

/** The shadow root's example takes the stylesheet as text. */
const stylesAsText = {
  find: 'tool-confirm/styles.css?inline',
  replacement: `${fileURLToPath(new URL('../packages/tool-confirm/src/styles.css', import.meta.url))}?inline`,
}

export default defineConfig({
  plugins: [react(), tailwindcss(), msw({ mode: 'worker-only' })],
  resolve: {
    alias: [stylesAsText, ...sourceAlias],
    dedupe: ['react', 'react-dom', '@tanstack/react-query'],
  },
})
