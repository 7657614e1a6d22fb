// Not an import, which would keep this entry out of runtimes that lack the module.
const hooks = globalThis.process?.getBuiltinModule?.('node:async_hooks')
const current = hooks && new hooks.AsyncLocalStorage<{ isRunning: boolean }>()

/** Runs a tool's body, so that the model calls that it makes know where they are. */
export async function asTool<Value>(body: () => Promise<Value>): Promise<Value> {
  const tool = { isRunning: true }
  try {
    return await (current ? current.run(tool, body) : body())
  } finally {
    tool.isRunning = false
  }
}

/** Whether the caller is inside a gated tool that has yet to return. */
export function isInsideTool(): boolean {
  return current?.getStore()?.isRunning === true
}
