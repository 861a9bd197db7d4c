import type { Language } from '../language.ts';

export const DUTCH: Language = {
  mainNoun: 'last',
  endings: ['wachtwoord'],
  secrets: `wachtwoord|wachtwoordzin,
    verificatiecode|beveiligingscode|bevestigingscode|veiligheidscode|authenticatiecode|inlogcode|herstelcode,
    eenmalige code, api|geheime|privé sleutel, privésleutel|toegangssleutel|toegangstoken, creditcardnummer,
    creditcard nummer`,
  plainSecrets: 'kaartnummer|pasnummer|creditcard|geheim',
  codes: 'code|toegangscode|activatiecode',
  signs: 'cijferige|zescijferige|cijfers',
  deliveries: 'gestuurd|verzonden|verstuurd|ontvangen',
  requests: 'voer|vul|typ|herhaal|bevestig|plak|invoeren|invullen|herhalen|bevestigen',
  negations: 'niet|nooit|geen|vergeten',
  topics: 'naam|omschrijving|beschrijving|geheugensteun|lengte|zoek|zoeken',
  ordinary: 'korting|bestelling|factuur|zending|referentie|geboortedatum',
  numbers: 'nummer',
  cards: 'kaart|betaling',
  links: 'van|voor|uit|naar|met|op|die|dat',
  fillers: 'het|een|uw|je|jouw|hebben|nieuw|nieuwe|oud|huidig|huidige|opnieuw',
};
