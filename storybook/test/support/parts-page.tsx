import { createRoot } from 'react-dom/client'
import OwnControls from '../../examples/own-controls.tsx'

createRoot(document.querySelector('main')!).render(<OwnControls />)
