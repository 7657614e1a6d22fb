/** What the person asked of `tool-confirm check`. `--help` explains each. */
export interface Settings {
  chatUrl: string
  confirmUrl: string
  historyUrl?: string
  prompt: string
  headers: Headers
  body: Record<string, unknown>
  sessions: string[]
  safeTools: string[]
  witness?: string
  only: string[]
  timeoutMs: number
  expiryMs: number
  pauseMs: number
  isVerbose: boolean
}
