import { acpAdapter, type AcpPermissionRequest, type AcpSessionUpdate } from 'tool-confirm/acp'
import { agUiAdapter } from 'tool-confirm/ag-ui'
import { langGraphAdapter } from 'tool-confirm/langgraph'
import { mcpAdapter, type McpElicitation } from 'tool-confirm/mcp'
import { replayAgUi } from '../../../packages/tool-confirm/test/peers/ag-ui-recording.ts'
import acpTrace from '../../../packages/tool-confirm/test/traces/acp-request-permission.jsonl?raw'
import agUiPaused from '../../../packages/tool-confirm/test/traces/ag-ui-interrupt.sse?raw'
import agUiResumed from '../../../packages/tool-confirm/test/traces/ag-ui-resume-response.sse?raw'
import langGraphTrace from '../../../packages/tool-confirm/test/traces/langgraph-interrupt.json'
import mcpTrace from '../../../packages/tool-confirm/test/traces/mcp-elicitation.jsonl?raw'
import { paramsOf, type Replay } from './recording.tsx'

/** The first two elicitations of the recording. */
export const mcp: Replay = (run, sent) => {
  const adapter = mcpAdapter(run, { server: 'files' })
  const requests = paramsOf<McpElicitation>(mcpTrace, 'elicitation/create').slice(0, 2)
  for (const params of requests) void adapter.elicit(params).then(sent)
}

/** Not a recording: a command request in the shape that Codex publishes. */
export const codex: Replay = (run, sent) =>
  mcpAdapter(run)
    .approveCommand({
      itemId: 'item_1',
      command: 'npm install left-pad',
      cwd: '/project',
      reason: 'The sandbox has no network access.',
      proposedExecpolicyAmendment: ['npm', 'install'],
    })
    .then(sent)

/** The first two calls of the recording, which wait at the same time. */
export const acp: Replay = (run, sent) => {
  const adapter = acpAdapter(run)
  paramsOf<AcpSessionUpdate>(acpTrace, 'session/update').slice(0, 2).forEach(adapter.sessionUpdate)
  const requests = paramsOf<AcpPermissionRequest>(acpTrace, 'session/request_permission')
  for (const params of requests.slice(0, 2)) void adapter.requestPermission(params).then(sent)
}

/** Two interrupts, one of them editable, through the real client. */
export const agUi: Replay = async (run, sent) => {
  const agent = replayAgUi([agUiPaused, agUiResumed], sent)
  await agent.runAgent()
  await agUiAdapter(run, { agent }).answer()
}

/** One batched interrupt. The recorded result fits only the recorded answers, so it is not used. */
export const langGraph: Replay = (run, sent) =>
  langGraphAdapter<unknown>(run, { resume: async (value) => sent(value) }).answer(
    langGraphTrace.paused,
  )
