import { defineConfig } from 'vite'
import { chatRoute, confirmRoute } from './server/chat-route.ts'
import { serve } from './server/serve.ts'

export default defineConfig({
  server: { host: '127.0.0.1', port: Number(process.env.PORT?.trim() || 3000), strictPort: true },
  // The linked package would otherwise bring the copies that it is developed against.
  resolve: { dedupe: ['react', 'react-dom', '@assistant-ui/react'] },
  optimizeDeps: { include: ['tool-confirm', 'tool-confirm/assistant-ui'], force: true },
  plugins: [
    {
      name: 'chat-route',
      configureServer({ middlewares }) {
        middlewares.use('/api/chat', serve(chatRoute))
        middlewares.use('/api/tool-confirm', serve(confirmRoute))
      },
    },
  ],
})
