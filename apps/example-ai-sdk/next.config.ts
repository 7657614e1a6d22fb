import type { NextConfig } from 'next'

export default {
  agentRules: false,
  experimental: { agentUpgrade: false },
  // Without the workspace's paths, so that the app loads the built package as any host would.
  // `pnpm typecheck` checks the types.
  typescript: { tsconfigPath: 'tsconfig.next.json', ignoreBuildErrors: true },
} satisfies NextConfig
