import type { ReasonCode } from '../../core/reasons.ts'

/** Each reason in Spanish. Model-translated, and not checked by a native speaker. */
export const reasons: Record<ReasonCode, string> = {
  "The server's policy denies this tool.": 'Esta aplicación no permite esta herramienta.',
  "The server's policy denies this call.": 'Esta aplicación no permite esta llamada.',
  'The server\'s policy denies calls that match "{pattern}".':
    'Esta aplicación no permite llamadas como «{pattern}».',
  'The review denied it.': 'La aplicación revisó esta llamada y la rechazó.',
  'The review failed:': 'La aplicación no pudo revisarlo y lo rechazó por seguridad.',
  'This tool is hidden in this run.': 'Esta herramienta no está disponible aquí.',
  'It needs approval, and this run has no approver.':
    'Necesita aprobación, y aquí no se puede preguntar a nadie.',
  'It needs approval, but the model call that made it runs inside another tool, where nobody can be asked.':
    'Necesita aprobación, pero procede de otra herramienta, donde no se puede preguntar a nadie.',
  'The user already denied this same call {times} times. Do not send it again.':
    'Esta misma llamada ya se denegó {times} veces.',
  'The user has blocked this tool for this session, so it did not run.':
    'Esta herramienta está bloqueada en este chat, así que no se ejecutó.',
  "The user's rules kept changing while it was being checked.":
    'Las reglas no dejaron de cambiar durante la comprobación.',
  'Too many calls are waiting:': 'Hay demasiadas llamadas en espera. Responde primero a algunas.',
  'The calls that are waiting are too large together:':
    'Las llamadas en espera son demasiado grandes en conjunto. Responde primero a algunas.',
  'The arguments are larger than {limit}.': 'Esta llamada es demasiado grande.',
  'The arguments nest deeper than {limit}.': 'Esta llamada es demasiado compleja para revisarla.',
  'The arguments hold more objects and arrays than {limit}.':
    'Esta llamada tiene demasiadas partes para revisarla.',
  'It was allowed, but was not used in time.': 'Se permitió, pero no se usó a tiempo.',
  'It was not answered.': 'No se respondió.',
  "This tool now needs a second person's approval.":
    'Esta herramienta ahora necesita la aprobación de otra persona.',
  'This tool now needs approval for every call.':
    'Esta herramienta ahora necesita aprobación en cada llamada.',
  'This call now needs approval.': 'Esta llamada ahora necesita aprobación.',
  'The rule that allowed it was revoked.': 'Se revocó la regla que la permitía.',
  'The server process that was waiting for this call is gone.':
    'El servidor se reinició o se cayó mientras esta llamada esperaba.',
  'The server has no record of this approval.':
    'El servidor no tiene constancia de esta aprobación.',
  'The store lost its record.': 'El servidor perdió el registro de esta llamada.',
  'The approval store failed:': 'El servidor no pudo acceder a sus registros.',
  'The request could not be shown:': 'No se pudo mostrar la solicitud:',
  'The call was refused, so the tool did not run.':
    'La llamada se rechazó, así que la herramienta no se ejecutó.',
  'The call was cancelled, so the tool did not run.':
    'La llamada se canceló, así que la herramienta no se ejecutó.',
  'The approval expired, so the tool did not run.':
    'La aprobación caducó, así que la herramienta no se ejecutó.',
  'It has not been approved yet.': 'Aún no se ha aprobado.',
  'The call is not valid.': 'La aplicación no pudo entender esta llamada.',
  'The tool is no longer available, so it did not run.':
    'La herramienta ya no está disponible, así que no se ejecutó.',
  'The turn was stopped.': 'La respuesta se detuvo.',
  'The turn ended first.': 'La respuesta terminó antes.',
  'The connection to the chat was closed.': 'Se cerró la conexión con el chat.',
  'The server is shutting down.': 'El servidor se estaba apagando.',
  'The agent withdrew this call.': 'El agente retiró esta llamada.',
  'It was withdrawn.': 'La llamada se retiró.',
  'Who must approve it changed while it waited. Ask again.':
    'Mientras esperaba, cambió quién debe aprobarla. Hay que pedirla de nuevo.',
  'A newer message took its place.': 'Un mensaje más reciente la sustituyó.',
  'The tool failed.': 'La herramienta falló.',
  'Something went wrong on the server.': 'Algo salió mal en el servidor.',
  'The tool ran, but its result cannot be shown.':
    'La herramienta se ejecutó, pero su resultado no se puede mostrar.',
  'You are not signed in.': 'No has iniciado sesión.',
  'Only someone else, with the role {roles}, can allow this call.':
    'Solo otra persona, con el rol {roles}, puede permitir esta llamada.',
  'This call cannot be remembered. Use allow_once.':
    'Esta llamada no se puede recordar. Permítela una sola vez.',
  'The rule that allowed it is used up.': 'La regla que la permitió se ha agotado.',
  'This answer takes no reach and no times.':
    'Esta respuesta no se puede recordar con un alcance ni con un número de veces.',
  'reach must be "tool" or "exact", or name arguments once under any or upTo.':
    'No está claro qué debe abarcar la regla.',
  'This call has no argument "{name}".': 'Esta llamada no tiene nada llamado «{name}».',
  '"{name}" and its limit must be numbers, and the limit 0 or more.':
    '«{name}» no puede tener ese límite. Un límite es para un número, y es 0 o más.',
  'This app does not let a rule for this tool reach that far.':
    'Esta aplicación no permite una regla tan amplia para esta herramienta.',
  'times must be a whole number from 1 to {max}.':
    'El número de veces debe ser un entero de 1 a {max}.',
  'This chat has moved on. Reload it.': 'Este chat ha avanzado. Vuelve a cargarlo.',
  'The answer is for another tool or other arguments than the approval.':
    'Tu respuesta no corresponde a la llamada en espera.',
  'The reason is longer than {limit}.':
    'El motivo es demasiado largo. Usa como máximo {limit} caracteres.',
  'The body is larger than {limit} allows.': 'Tu respuesta es demasiado grande para enviarla.',
  'The edited arguments are not valid:': 'Tus cambios no son válidos:',
  'validate refused them': 'La aplicación no acepta tus cambios.',
  'The edited arguments were refused.': 'Tus cambios se rechazaron.',
  'The review denied them.': 'La aplicación revisó tus cambios y los rechazó.',
  "They would need a second person's approval.":
    'Con tus cambios necesitaría la aprobación de otra persona.',
  'A second person decides a call as it is.': 'Otra persona decide sobre la llamada tal como está.',
  'This needs a value.': 'Aquí falta un valor.',
  'The tool does not take this argument.': 'La herramienta no admite este dato.',
  'The tool does not take this value.': 'La herramienta no admite este valor.',
  'This must be one of {values}.': 'Debe ser uno de estos: {values}.',
  'This must be at least {limit}.': 'Debe ser como mínimo {limit}.',
  'This must be more than {limit}.': 'Debe ser mayor que {limit}.',
  'This must be at most {limit}.': 'Debe ser como máximo {limit}.',
  'This is too short.': 'Es demasiado corto.',
  'This is too long.': 'Es demasiado largo.',
  'This call cannot be edited.': 'Esta llamada no se puede editar.',
  'The request is not valid.': 'El servidor no entendió la solicitud de esta aplicación.',
  'No reply': 'No llegó ninguna respuesta.',
  'Malformed reply to GET {detail}.': 'La respuesta del servidor no tiene la forma esperada.',
  'The thread has moved on.': 'El chat ha avanzado.',
  'The thread is busy.': 'El chat está ocupado.',
  'This chat cannot withdraw an earlier request, so it still waits.':
    'Este chat no puede retirar una solicitud anterior, así que sigue en espera.',
  'The resumed run did not finish.': 'La respuesta se cortó antes de terminar.',
  'An Allow may already have reached the server. Another answer could run a tool twice, so none is sent. If this chat stays stuck, start a new one.':
    'Puede que un «Permitir» ya haya llegado al servidor. Otra respuesta podría ejecutar una herramienta dos veces, así que no se envía ninguna. Si este chat sigue bloqueado, empieza uno nuevo.',
  'Two calls in this message share one id.':
    'Dos llamadas de este mensaje no se pueden distinguir.',
  'Nothing was sent: {tool} needs an answer.': 'No se envió nada: {tool} necesita una respuesta.',
  'The edit was not sent: {path} must be of type {type}.':
    'La edición no se envió: {path} debe ser de tipo {type}.',
  'The edit was not sent: {path} must have "{name}".':
    'La edición no se envió: {path} debe tener «{name}».',
  'The edit was not sent: {path} must be one of {values}.':
    'La edición no se envió: {path} debe ser uno de {values}.',
  'The edit was not sent: {path} is not an argument of this tool.':
    'La edición no se envió: {path} no es un argumento de esta herramienta.',
  'Codex did not say what it would change, so this cannot be allowed.':
    'Codex no indicó qué cambiaría, así que no se puede permitir.',
  'This app cannot answer this request, only turn it down:':
    'Esta aplicación no puede responder a esta solicitud, solo rechazarla:',
  'The decision is unknown, or is not one that this request offers.':
    'Esta llamada no admite esa respuesta.',
  'The rules in "{key}" are ignored and left unchanged: {detail}.':
    'Las reglas guardadas en este navegador no se pueden leer. Se ignoran y quedan sin cambios.',
  'A rule could not be stored, and ends on reload: {detail}.':
    'No se pudo guardar una regla, que terminará al recargar.',
  'A rule could not be removed, and returns on reload: {detail}.':
    'No se pudo quitar una regla, que volverá al recargar.',
}
