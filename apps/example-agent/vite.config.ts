import type { Server } from 'node:http'
import { defineConfig } from 'vite'
import { chooseAgent } from './server/agent-process.ts'
import { bridgeAgent } from './server/bridge.ts'

const agent = chooseAgent(process.env)

export default defineConfig({
  server: {
    host: '127.0.0.1',
    port: Number(process.env.PORT?.trim() || 3000),
    strictPort: true,
    cors: false,
    // In a frame, another site could lay its own button over Allow.
    headers: { 'Content-Security-Policy': "frame-ancestors 'none'" },
  },
  define: { AGENT: JSON.stringify({ command: agent.command, cwd: agent.cwd }) },
  // The linked package would otherwise bring the copy of React that it is developed against.
  resolve: { dedupe: ['react', 'react-dom'] },
  optimizeDeps: {
    include: ['tool-confirm', 'tool-confirm/acp', 'tool-confirm/cards'],
    force: true,
  },
  plugins: [
    {
      name: 'agent-bridge',
      configureServer: ({ httpServer }) => bridgeAgent(httpServer as Server, agent),
    },
  ],
})
