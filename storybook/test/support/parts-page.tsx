import { createRoot } from 'react-dom/client'
import { accept, gitLog, SCOPE } from '../../stories/support/calls.ts'
import { OwnControls } from '../../stories/support/own-controls.tsx'
import { Stage } from '../../stories/support/stage.tsx'

createRoot(document.querySelector('main')!).render(
  <Stage given={(run) => run.ask([gitLog], accept)} preview={undefined}>
    <OwnControls scope={SCOPE} approvalId={gitLog.approvalId} />
  </Stage>,
)
