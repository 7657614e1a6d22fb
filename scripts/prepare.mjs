// npm runs this when it installs the repository from a git URL, which holds no build.
import { spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'

// pnpm runs it too, after every install in the workspace, where there is nothing to prepare.
if (!process.env.npm_config_user_agent?.startsWith('pnpm')) {
  const launcher = fileURLToPath(new URL('run.mjs', import.meta.url))
  // CI lets pnpm replace the node_modules that npm has just made, without a prompt.
  const env = { ...process.env, CI: 'true' }
  process.exit(
    spawnSync(process.execPath, [launcher, 'build'], { env, stdio: 'inherit' }).status ?? 1,
  )
}
