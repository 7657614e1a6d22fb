import type { Plugin } from 'vite'
import { toolApprovalItem } from './registry.ts'

const FILE = 'r/tool-approval.json'

/** Serves the registry item at `r/tool-approval.json`, from the dev server and in a build. */
export function shadcnRegistry(): Plugin {
  const json = (): string => JSON.stringify(toolApprovalItem(), null, 2)
  return {
    name: 'shadcn-registry',
    configureServer({ middlewares }) {
      middlewares.use(`/${FILE}`, (_, response) => {
        response.setHeader('content-type', 'application/json').end(json())
      })
    },
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: FILE, source: json() })
    },
  }
}
