import { expect, test } from 'vitest';
import { asksForSecret, meaningOfWording } from './meaning.ts';

const listOf = (text: string) => text.split(/\s*[;\n]\s*/);

const SECRETS = {
  passwords: `Password; Confirm your new password:; Password (again) *; Database password; Password for ada@example.com
    Apple ID password; To continue, enter your password; Type your password; Wi-Fi passphrase; PIN; Transaction PIN
    Enter your 4-digit PIN code; Password confirmation; Password, at least 8 characters; What is your password?`,
  cards: `Card #; Card no.; Credit card; Credit or debit card number; Visa card number; 16-digit card number; CVV2
    CVV/CVC; CVC code; Security code (on the back); Card verification value; 3 digits on back of card; Code (CVV)`,
  codes: `Email OTP; Enter the 6-digit code we sent you; Enter the verification code we sent you; SMS code; 2FA code
    We sent a code to +1 555 0100; Enter the code from your authenticator app; Google Authenticator code
    Verify your phone number. Enter the code we texted you; Check your email. Enter the code; Step 2: One-time code
    Enter the 6-digit code that we sent to ada@example.com so that we know it is you. It expires in ten minutes.`,
  keys: `API key; OpenAI API Key; Paste your API key here; Personal access token; AWS secret access key; Client secret
    Private key (PEM); Token; Bearer token; Webhook signing secret; Recovery phrase`,
  Spanish: `Contraseña actual; Número de tarjeta; Núm. de tarjeta; Introduce el código que te hemos enviado; Clave de API
    Código de verificación de 6 dígitos; Token de acceso; Confirmación de contraseña`,
  French: `Mot de passe; N° de carte; Cryptogramme visuel; Saisissez le code à 6 chiffres reçu par SMS; Clé d'API; Code PIN`,
  German: `Kartennummer; Kreditkarten-Nr.; Datenbankpasswort; Passwort wiederholen; API-Schlüssel; Bestätigungscode
    Geben Sie den 6-stelligen Code ein, den wir Ihnen gesendet haben; Code aus der SMS`,
  Portuguese: `Senha; Número do cartão; Digite o código enviado para o seu celular; Chave de API; Código de segurança`,
  Italian: `Numero della carta; Inserisci il codice che ti abbiamo inviato; Chiave API; Conferma password`,
  Dutch: `Kaartnummer; Voer de 6-cijferige code in; API-sleutel; Nieuw wachtwoord; Voer de verificatiecode in`,
  Russian: `Пароль; Номер карты; Введите код из СМС; Код подтверждения; API-ключ; Подтверждение пароля; ПИН-код`,
  Polish: `Hasło; Numer karty; Wpisz 6-cyfrowy kod; Kod weryfikacyjny; Klucz API`,
  Turkish: `ŞİFRE; Kart numarası; Telefonunuza gönderilen 6 haneli kodu girin; Doğrulama kodu; API anahtarı`,
  Chinese: `请输入密码; 银行卡号; 短信验证码; 请输入6位验证码; API 密钥; 信用卡號碼; 请输入API Key`,
  Japanese: `パスワード（確認）; カード番号; 認証コードを入力してください; メールに送信された6桁のコードを入力; APIキー`,
  Korean: `비밀번호 확인; 카드 번호; 인증번호 6자리를 입력하세요; API 키; 문자로 받은 코드를 입력하세요`,
  Arabic: `كلمة المرور الجديدة; رقم البطاقة; أدخل رمز التحقق; أدخل الرمز المرسل إلى هاتفك; مفتاح API`,
  Hindi: `पासवर्ड; कार्ड नंबर; ओटीपी दर्ज करें; आपके फ़ोन पर भेजा गया कोड दर्ज करें; सत्यापन कोड`,
};

const OTHERS = {
  'things about a secret': `API key name; Name of the API key; Name your API key; Password hint; Password (hint); Token type
    Hint: your password; Password manager; Minimum password length; Access key ID; Search passwords; Search API key
    Email for password reset; Phone number for verification code; Mobile (for OTP); Forgot your password?; OTP expiry
    Enter your email and we'll send you a one-time code; Notes. Do not enter your password; Secret question
    Why do you need an API key?; Name on card; Name on credit card; Last 4 digits of card number; Credit card expiry`,
  'other codes and numbers': `Code; Postal code; PIN code; Promo code; Country code; Enter the 5-digit ZIP code
    6-digit sort code; 4-digit store code; Enter the discount code we sent you; Promo code (we sent it by email)
    Confirmation code; Order #; Library card number; Oyster card number; Gift card message; Gift card code
    Source code; Phone code`,
  'other senses': `Map pin; Pin colour; Max tokens; Design token; Secret Santa; Public key; Key; Card title; Parola chiave`,
  'other languages': `Código postal de 5 dígitos; Código de descuento que te enviamos; Nombre de la clave API; Palabra clave
    Número de tarjeta de fidelidad; Code promo; Indice du mot de passe; Nom de la clé API; Numéro de carte de fidélité
    Postleitzahl; Gutscheincode; Kundenkartennummer; Passwort-Hinweis; Name des API-Schlüssels; Dica de senha
    Codice fiscale; Kortingscode; Промокод; Подсказка для пароля; Номер карты лояльности; Kod pocztowy; Nazwa klucza API
    Posta kodu; Şifre ipucu; 密码提示; 会员卡号; 邮政编码; API 密钥名称; パスワードのヒント; クーポンコード
    認証コードの送信先; 비밀번호 힌트; 우편번호; الرمز البريدي; تلميح كلمة المرور; पिन कोड; पासवर्ड संकेत`,
};

test.each(Object.entries(SECRETS))('knows the wording of secrets: %s', (_kind, labels) => {
  expect(listOf(labels).filter((label) => !asksForSecret(label))).toEqual([]);
});

test.each(Object.entries(OTHERS))('takes for no secret: %s', (_kind, labels) => {
  expect(listOf(labels).filter(asksForSecret)).toEqual([]);
});

test.each([
  ['ordinary', 'IMEI; Tracking number; Meter no.; Bestellnummer; Search; 订单号; Store code; Gift card number'],
  ['code', 'Code; Enter your code; Confirmation code; Código; コード'],
  ['unknown', 'Number; Payment; Card details; Company card number; Korttinumero; Do not share this code; '],
])('tells wording that is %s', (meaning, labels) => {
  expect(listOf(labels).filter((label) => meaningOfWording(label) !== meaning)).toEqual([]);
});

test('reads only the start of a long text', () => {
  expect(asksForSecret(`${'so '.repeat(1_000_000)}. Enter your password`)).toBe(false);
});
