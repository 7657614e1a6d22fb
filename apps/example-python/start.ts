// Starts the Python backend, and serves the page with /api passed on to it.
import { join } from 'node:path'
import { createServer } from 'vite'
import { serve } from './python.ts'

const backend = await serve(join(import.meta.dirname, 'backend'))
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit())
const vite = await createServer({
  root: import.meta.dirname,
  server: {
    host: '127.0.0.1',
    port: Number(process.env.PORT?.trim() || 3000),
    strictPort: true,
    cors: false,
    // In a frame, another site could lay its own button over Allow.
    headers: { 'Content-Security-Policy': "frame-ancestors 'none'" },
    proxy: { '/api': backend.url },
  },
  // The linked package would otherwise bring the copy of React that it is developed against.
  resolve: { dedupe: ['react', 'react-dom'] },
  optimizeDeps: {
    include: ['tool-confirm', 'tool-confirm/cards', 'tool-confirm/sse'],
    force: true,
  },
})
await vite.listen()

const page = vite.resolvedUrls!.local[0]!
console.log(`
Open ${page}

To check its backend, run this in another terminal. It is what npx tool-confirm runs:

  node packages/tool-confirm/bin/tool-confirm.js check \\
    ${page}api/chat ${page}api/tool-confirm \\
    --prompt "Mail ada@example.com" --history ${page}api/chat --witness ${page}api/outbox
`)
