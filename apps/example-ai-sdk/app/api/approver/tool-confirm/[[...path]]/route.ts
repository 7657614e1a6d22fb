import { APPROVER, gate } from '../../../../../lib/gate.ts'

/** The example has no sign-in, so its second person has routes of their own. A real app has one handler. */
const handle = gate.handler({ authenticate: () => APPROVER })

export { handle as GET, handle as POST }
