import tailwindcss from '@tailwindcss/vite'
import react from '@vitejs/plugin-react'
import { msw } from 'msw/vite'
import { shadcnRegistry } from 'shadcn-registry/plugin'
import { defineConfig } from 'vite'
import { sourceAlias } from '../../scripts/source-alias.ts'
import { readPort } from './server/read-port.ts'

// `--mode server` builds the page for the Node server, with no mock backend in it.
export default defineConfig(({ mode }) => ({
  base: './',
  plugins: [
    react(),
    tailwindcss(),
    shadcnRegistry(),
    mode !== 'server' && msw({ mode: 'worker-only' }),
  ],
  resolve: { alias: sourceAlias, dedupe: ['react', 'react-dom', '@tanstack/react-query'] },
  server: { host: '127.0.0.1', port: readPort(), strictPort: true },
  build: { outDir: mode === 'server' ? 'dist/server' : 'dist/static' },
}))
