export { addAnswers } from './add-answers.ts'
export { gatedAgent } from './gated-agent.ts'
export { addMessage, addReply } from './stored-history.ts'
export { withGate } from './with-gate.ts'
