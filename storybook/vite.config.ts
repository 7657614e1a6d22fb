import tailwindcss from '@tailwindcss/vite'
import react from '@vitejs/plugin-react'
import { msw } from 'msw/vite'
import { defineConfig } from 'vite'
import { sourceAlias } from '../scripts/source-alias.ts'

export default defineConfig({
  plugins: [react(), tailwindcss(), msw({ mode: 'worker-only' })],
  resolve: { alias: sourceAlias, dedupe: ['react', 'react-dom', '@tanstack/react-query'] },
})
