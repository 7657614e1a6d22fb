// Loaded with `node --import`. Like the page, the server runs tool-confirm from source, unbuilt.
import { registerHooks } from 'node:module'
import { pathToFileURL } from 'node:url'
import { sourceAlias } from '../../../scripts/source-alias.ts'

registerHooks({
  resolve(specifier, context, next) {
    const alias = sourceAlias.find(({ find }) => find.test(specifier))
    return next(alias ? pathToFileURL(alias.replacement).href : specifier, context)
  },
})
