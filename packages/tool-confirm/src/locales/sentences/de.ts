import type { Sentence } from '../../react/labels/sentences.ts'

/** The fixed sentences in German. Model-translated, and not checked by a native speaker. */
export const sentences: Record<Sentence, string> = {
  "The server's policy denies this tool.": 'Die Richtlinie des Servers verbietet dieses Tool.',
  "The server's policy denies this call.": 'Die Richtlinie des Servers verbietet diesen Aufruf.',
  'The server\'s policy denies calls that match "{pattern}".':
    'Die Richtlinie des Servers verbietet Aufrufe, auf die „{pattern}“ passt.',
  'The review denied it.': 'Die Prüfung hat den Aufruf abgelehnt.',
  'The review failed:': 'Die Prüfung ist fehlgeschlagen:',
  'This tool is hidden in this run.': 'Dieses Tool ist in diesem Durchlauf ausgeblendet.',
  'It needs approval, and this run has no approver.':
    'Der Aufruf braucht eine Freigabe, aber in diesem Durchlauf kann sie niemand erteilen.',
  'It needs approval, but the model call that made it runs inside another tool, where nobody can be asked.':
    'Der Aufruf braucht eine Freigabe, kommt aber aus einem anderen Tool, in dem niemand gefragt werden kann.',
  'The user already denied this same call {times} times. Do not send it again.':
    'Derselbe Aufruf wurde schon {times}-mal abgelehnt.',
  'The user has blocked this tool for this session, so it did not run.':
    'Dieses Tool ist in diesem Chat blockiert und wurde nicht ausgeführt.',
  "The user's rules kept changing while it was being checked.":
    'Die Regeln haben sich während der Prüfung immer wieder geändert.',
  'Too many calls are waiting:': 'Zu viele Aufrufe warten:',
  'The calls that are waiting are too large together:':
    'Die wartenden Aufrufe sind zusammen zu groß:',
  'The arguments are larger than {limit}.': 'Die Argumente sind größer als {limit}.',
  'The arguments nest deeper than {limit}.': 'Die Argumente sind tiefer verschachtelt als {limit}.',
  'The arguments hold more objects and arrays than {limit}.':
    'Die Argumente enthalten mehr Objekte und Arrays als {limit}.',
  'It was allowed, but was not used in time.': 'Die Freigabe wurde nicht rechtzeitig genutzt.',
  'It was not answered.': 'Es kam keine Antwort.',
  "This tool now needs a second person's approval.":
    'Dieses Tool braucht jetzt die Freigabe einer zweiten Person.',
  'This tool now needs approval for every call.':
    'Dieses Tool braucht jetzt für jeden Aufruf eine Freigabe.',
  'This call now needs approval.': 'Dieser Aufruf braucht jetzt eine Freigabe.',
  'The rule that allowed it was revoked.':
    'Die Regel, die den Aufruf erlaubt hatte, wurde widerrufen.',
  'The server process that was waiting for this call is gone.':
    'Der Serverprozess, der auf diesen Aufruf gewartet hat, läuft nicht mehr.',
  'The server has no record of this approval.': 'Der Server kennt diese Freigabe nicht.',
  'The store lost its record.': 'Der Eintrag ist im Speicher verloren gegangen.',
  'The approval store failed:': 'Fehler im Speicher für Freigaben:',
  'The request could not be shown:': 'Die Anfrage konnte nicht angezeigt werden:',
  'The call was refused, so the tool did not run.':
    'Der Aufruf wurde abgewiesen, daher wurde das Tool nicht ausgeführt.',
  'The call was cancelled, so the tool did not run.':
    'Der Aufruf wurde abgebrochen, daher wurde das Tool nicht ausgeführt.',
  'The approval expired, so the tool did not run.':
    'Die Freigabe ist abgelaufen, daher wurde das Tool nicht ausgeführt.',
  'You are not signed in.': 'Sie sind nicht angemeldet.',
  'Only someone else, with the role {roles}, can allow this call.':
    'Nur eine andere Person mit der Rolle {roles} kann diesen Aufruf erlauben.',
  'This call cannot be remembered. Use allow_once.':
    'Für diesen Aufruf lässt sich keine Regel speichern. Erlauben Sie ihn einmalig.',
  'This chat has moved on. Reload it.': 'Dieser Chat ist inzwischen weiter. Laden Sie ihn neu.',
  'The answer is for another tool or other arguments than the approval.':
    'Die Antwort gilt einem anderen Tool oder anderen Argumenten als die Anfrage.',
  'The reason is longer than {limit}.': 'Der Grund ist länger als {limit}.',
  'The body is larger than {limit} allows.': 'Die Antwort ist größer, als {limit} erlaubt.',
  'The edited arguments are not valid:': 'Die geänderten Argumente sind ungültig:',
  'validate refused them': 'Die App nimmt sie nicht an.',
  'The edited arguments were refused.': 'Die geänderten Argumente wurden nicht angenommen.',
  'The review denied them.': 'Die Prüfung hat sie abgelehnt.',
  "They would need a second person's approval.": 'Sie bräuchten die Freigabe einer zweiten Person.',
  'A second person decides a call as it is.':
    'Eine zweite Person entscheidet nur über den unveränderten Aufruf.',
  'No reply': 'Keine Antwort',
  'Malformed reply to GET {detail}.': 'Die Antwort des Servers hat nicht die erwartete Form.',
  'The turn was stopped.': 'Die Runde wurde gestoppt.',
  'The thread has moved on.': 'Der Chat ist inzwischen weiter.',
  'The thread is busy.': 'Der Chat ist gerade beschäftigt.',
  'The resumed run did not finish.': 'Der fortgesetzte Durchlauf wurde nicht beendet.',
  'Two calls in this message share one id.': 'Zwei Aufrufe in dieser Nachricht haben dieselbe ID.',
  'Nothing was sent: {tool} needs an answer.':
    'Nichts wurde gesendet: {tool} braucht eine Antwort.',
  'The edit was not sent: {path} must be of type {type}.':
    'Die Änderung wurde nicht gesendet: {path} muss den Typ {type} haben.',
  'The edit was not sent: {path} must have "{name}".':
    'Die Änderung wurde nicht gesendet: In {path} fehlt „{name}“.',
  'The edit was not sent: {path} must be one of {values}.':
    'Die Änderung wurde nicht gesendet: {path} muss einer der Werte {values} sein.',
  'The edit was not sent: {path} is not an argument of this tool.':
    'Die Änderung wurde nicht gesendet: {path} ist kein Argument dieses Tools.',
  'Codex did not say what it would change, so this cannot be allowed.':
    'Codex hat nicht angegeben, was es ändern würde. Deshalb lässt sich das nicht erlauben.',
  'The decision is unknown, or is not one that this request offers.':
    'Die Entscheidung ist unbekannt oder bei dieser Anfrage nicht möglich.',
  'The rules in "{key}" are ignored and left unchanged: {detail}.':
    'Die Regeln in „{key}“ lassen sich nicht lesen. Sie gelten nicht und bleiben unverändert.',
  'A rule could not be stored, and ends on reload: {detail}.':
    'Eine Regel ließ sich nicht speichern und endet beim Neuladen.',
  'A rule could not be removed, and returns on reload: {detail}.':
    'Eine Regel ließ sich nicht entfernen und gilt nach dem Neuladen wieder.',
}
