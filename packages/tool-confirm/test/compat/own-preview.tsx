import { type ToolConfirmationProviderProps, useConfirmationStore } from 'tool-confirm'

/** A `Preview` as a user of 5c9d208 could write it. It must go on working as it stands. */
export const ownPreview: NonNullable<ToolConfirmationProviderProps['preview']> = {
  Arguments: ({ toolName, args }) => <p>{`${toolName} with ${JSON.stringify(args)}`}</p>,
  Editor({ approval, offered, editing, setEditing }) {
    const store = useConfirmationStore()
    const allow = () => void store.decide(approval, 'allow_once', { editedArgs: { path: 'b.txt' } })
    if (editing) return <button onClick={allow}>Use b.txt</button>
    return offered ? <button onClick={() => setEditing(true)}>Change</button> : null
  },
}
