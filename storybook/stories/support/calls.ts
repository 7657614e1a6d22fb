import type { ApprovalRequest, ToolPart } from 'tool-confirm/core'
import { written } from '../code/written.ts'

/** The run of every story that has no server. */
export const SCOPE = 'turn'
export const RUN = { scope: SCOPE, session: 'chat' }

/** A request that takes a reason and an edit. */
export function call(id: string, toolName: string, args: unknown): ApprovalRequest {
  const accepts = { reason: true, editedArgs: true }
  return { approvalId: id, toolName, args, accepts }
}

/** The message part of a request. */
export function partOf(request: ApprovalRequest, more?: Partial<ToolPart>): ToolPart {
  const { approvalId, toolName, args, server } = request
  const ids = { approvalId, toolCallId: approvalId }
  return { type: 'tool', ...ids, toolName, args, server, state: 'started', ...more }
}

/** The store's key for a request. */
export const refOf = ({ approvalId }: ApprovalRequest): { scope: string; approvalId: string } => ({
  scope: SCOPE,
  approvalId,
})

export const gitLog = call('log', 'terminal', { command: 'git log --oneline -n 3', cwd: '~/shop' })
export const checks = ['git status -sb', 'npm test', 'npm outdated'].map((command, index) =>
  call(`check-${index}`, 'terminal', { command }),
)
export const search = call('search', 'web_search', {
  query: 'idempotency keys for payment retries',
})
export const image = call('image', 'generate_image', { prompt: 'Two hills under a low orange sun' })
export const python = call('python', 'python', {
  code: 'import csv\n\n# Orders over the limit\nwith open("orders.csv") as file:\n    large = [row for row in csv.DictReader(file) if float(row["total"]) > 500]\nprint(len(large))',
})
export const edit = call('edit', 'edit_file', {
  path: 'src/checkout/retry.ts',
  old_string: 'export function delay(attempt) {\n  return 1000\n}',
  new_string:
    'export function delay(attempt) {\n  const ceiling = 2 ** attempt * 250\n  return Math.random() * ceiling\n}',
})
export const write = call('write', 'write_file', {
  path: 'docs/retries.md',
  content: '# Retries\n\nA failed payment is tried three times.\n',
})
export const issue: ApprovalRequest = {
  ...call('issue', 'create_issue', {
    title: 'Retries ignore the limit',
    labels: ['bug'],
    draft: true,
  }),
  server: 'tracker',
}
export const longCommand = call('long', 'terminal', {
  command: written(
    Array.from({ length: 200 }, (_, n) => `cp photos/${n}.jpg backup/${n}.jpg`).join('\n'),
    "Array.from({ length: 200 }, (_, n) => `cp photos/${n}.jpg backup/${n}.jpg`).join('\\n')",
  ),
})
export const disguised = call('disguised', 'terminal', {
  command: 'echo safe \u202e# atad/. r- mr ;\u202c',
})

export const searchResult = JSON.stringify([
  {
    title: 'Designing safe retries',
    url: 'https://example.com/retries',
    snippet: 'Send the same key with each attempt, and the charge happens once.',
  },
  {
    title: 'Backoff and jitter',
    url: 'https://example.org/backoff',
    snippet: 'Random delays keep clients from retrying in step.',
  },
])
const HILLS =
  '<svg xmlns="http://www.w3.org/2000/svg" width="480" height="240"><path fill="#fde3c0" d="M0 0h480v240H0z"/><circle cx="300" cy="130" r="46" fill="#f08a3c"/><path fill="#b9673f" d="M0 170q130-90 300 10t180-10v70H0z"/><path fill="#70402f" d="M0 220q260-10 480-70v90H0z"/></svg>'
export const imageResult = JSON.stringify({
  url: `data:image/svg+xml,${encodeURIComponent(HILLS)}`,
})
