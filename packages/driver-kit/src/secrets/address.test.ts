import { expect, test } from 'vitest';
import { shownAddress } from './address.ts';

test.each([
  ['https://me:p@ss@a.test/x@y', 'https://a.test/x@y'],
  ['/?token=1&q=2#access_token=3&state=4', '/?token=[hidden]&q=2#access_token=[hidden]&state=4'],
  ['/#/reset?code=1', '/#/reset?code=[hidden]'],
  [
    '/?apiKey=1&X-Amz-Signature=2&user%5Bpassword%5D=3',
    '/?apiKey=[hidden]&X-Amz-Signature=[hidden]&user%5Bpassword%5D=[hidden]',
  ],
  ['/cart;jsessionid=1', '/cart;jsessionid=[hidden]'],
  ['/cart;v=2?key=1', '/cart;v=2?key=[hidden]'],
  ['/?next=%2Fback%3Ftoken%3D1&q=2', '/?next=[hidden]&q=2'],
  ['/?password=a;b=c', '/?password=[hidden]'],
])('%s is shown as %s', (address, shown) => {
  expect(shownAddress(address)).toBe(shown);
});

test('ordinary parameters are kept', () => {
  const address = 'https://a.test/key/token?sort_key=name&country_code=fr&keyword=%E0&token=&next=%2Fa%3Fpage%3D2#code';
  expect(shownAddress(address)).toBe(address);
});
