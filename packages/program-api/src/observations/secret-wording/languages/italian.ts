import type { Language } from '../language.ts';

export const ITALIAN: Language = {
  mainNoun: 'first',
  secrets: `parola d’ordine, chiave segreta|privata|api, chiave di accesso|recupero,
    codice di? verifica|sicurezza|autenticazione|conferma|recupero, codice monouso|segreto,
    token di accesso|autenticazione, token api, numero di|della? carta di credito|debito`,
  plainSecrets: 'numero di|della? tua? carta, carta di credito|debito, segreto',
  codes: 'codice, codice di accesso|attivazione',
  signs: 'cifre|autenticazione',
  deliveries: 'inviato|ricevuto|mandato',
  requests: 'inserisci|inserire|immetti|immettere|digita|ripeti|conferma|incolla',
  negations: 'non|mai|dimenticata|dimenticato',
  topics: 'nome|suggerimento|descrizione|lunghezza|scadenza|cerca|ricerca|ricevere|invieremo',
  ordinary: `postale|cap|sconto|promozionale|regalo|paese|fiscale|ordine|spedizione|tracciamento|fattura|prenotazione|riferimento|prodotto|fedeltà|identità|invito`,
  numbers: 'numero',
  cards: 'carta|pagamento',
  links: 'di|del|della|dell|per|da|dal|dalla|che|con|su|sul',
  fillers: 'il|lo|la|un|una|tuo|tua|ti|abbiamo|nuova|nuovo|vecchia|attuale|corrente|qui|sei',
};
