import type * as v1 from '@agentclientprotocol/sdk'
import type * as v2 from '@agentclientprotocol/sdk/experimental/v2'
import { expectTypeOf } from 'vitest'
import type { AcpAdapter, AcpPermissionRequest } from './index.ts'
import type { AcpToolCall } from './protocol.ts'

declare const adapter: AcpAdapter
declare const clientV1: ReturnType<typeof v1.client>
declare const clientV2: ReturnType<typeof v2.client>

expectTypeOf<keyof AcpToolCall>().toExtend<keyof v1.ToolCallUpdate & keyof v2.ToolCallUpdate>()
expectTypeOf<v1.ToolCallUpdate | v2.ToolCallUpdate>().toExtend<AcpToolCall>()
expectTypeOf<keyof AcpPermissionRequest>().toExtend<
  keyof v1.RequestPermissionRequest | keyof v2.RequestPermissionRequest
>()
expectTypeOf<'command' | 'cwd' | 'toolCallId'>().toExtend<keyof v2.CommandPermissionSubject>()
expectTypeOf<'path' | 'oldText' | 'newText'>().toExtend<keyof v1.Diff>()
expectTypeOf<v1.PermissionOptionKind>().toEqualTypeOf<
  'allow_once' | 'allow_always' | 'reject_once' | 'reject_always'
>()

clientV1
  .onNotification('session/update', ({ params }) => adapter.sessionUpdate(params))
  .onRequest('session/request_permission', (ctx) => adapter.requestPermission(ctx.params, ctx))

clientV2
  .onNotification('session/update', ({ params }) => adapter.sessionUpdate(params))
  .onRequest('session/request_permission', (ctx) => adapter.requestPermission(ctx.params, ctx))
