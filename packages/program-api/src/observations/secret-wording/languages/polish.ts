import type { Language } from '../language.ts';

export const POLISH: Language = {
  mainNoun: 'first',
  secrets: `hasło, potwierdzenie hasła,
    kod weryfikacyjny|bezpieczeństwa|zabezpieczający|jednorazowy|potwierdzający|autoryzacyjny|uwierzytelniający|odzyskiwania|blik,
    jednorazowy kod, klucz api|prywatny|tajny|dostępu, tajny klucz, token dostępu|api,
    numer|nr karty kredytowej|płatniczej|debetowej`,
  plainSecrets: 'numer|nr karty, karta kredytowa|płatnicza',
  codes: 'kod, kod dostępu|aktywacyjny',
  signs: 'cyfrowy|sześciocyfrowy|cyfr|uwierzytelniającej',
  deliveries: 'wysłany|wysłaliśmy|otrzymany|przesłany',
  requests: 'wpisz|wprowadź|podaj|powtórz|potwierdź|wklej',
  negations: 'nie|nigdy',
  topics: 'nazwa|podpowiedź|wskazówka|opis|długość|szukaj|wyszukaj|wyślemy',
  ordinary: `pocztowy|rabatowy|promocyjny|kraju|zamówienia|przesyłki|faktury|produktu|seryjny|podarunkowej|lojalnościowej|telefonu|pesel`,
  numbers: 'numer',
  cards: 'karta|karty|płatność',
  links: 'z|ze|do|dla|na|od|który',
  fillers: 'proszę|swój|swoje|twój|twoje|ci|nowe|nowy|stare|obecne|aktualne|ponownie',
};
