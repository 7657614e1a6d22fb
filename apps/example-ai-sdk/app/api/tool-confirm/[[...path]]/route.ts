import { gate, USER } from '../../../../lib/gate.ts'

/** The gate's own routes: Stop and Revoke go here, and the page asks here what other tabs have done. */
const handle = gate.handler({ authenticate: () => USER })

export { handle as DELETE, handle as GET, handle as POST }
