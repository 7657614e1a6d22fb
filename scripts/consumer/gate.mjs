// Uses the installed package in plain Node, with no React.
import assert from 'node:assert/strict'
import { parseDecision } from 'tool-confirm/core'
import { createGate } from 'tool-confirm/server'

const gate = createGate()
const names = { user: 'user', session: 'chat' }
const decisions = ['deny', 'allow'].map(parseDecision)
let executions = 0

function emit(frame) {
  if (frame.type !== 'tool_start') return
  void gate.resolve({ ...names, approvalId: frame.approval_id, decision: decisions.shift() })
}

const terminal = gate.openRun({ ...names, emit }).guard('terminal', () => ++executions)
assert.equal((await terminal({ command: 'rm a' })).status, 'denied')
assert.equal((await terminal({ command: 'ls' })).status, 'done')
await gate.close()
console.log(`Gate without React: ${executions} execution of 2 calls`)
