import type { ApprovalRequest, ToolPart } from 'tool-confirm/core'
import { partOf } from './calls.ts'
import { scene } from './scene.ts'
import { ask } from './steps.ts'

/** The `args` and `parameters` of a story of `ToolCard`. */
export interface Setup {
  args: { part: ToolPart }
  parameters: ReturnType<typeof scene>
}

/** A card whose call the server has asked about. */
export function waiting(shows: string, request: ApprovalRequest, part?: Partial<ToolPart>): Setup {
  return { args: { part: partOf(request, part) }, parameters: scene(shows, ask(request)) }
}
