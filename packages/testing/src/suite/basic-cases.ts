import assert from 'node:assert/strict';
import { ComputerUseError, concealSecrets, type ElementAction, parseTarget } from '@computer-exec/program-api';
import { control, press, type Subject, setValue, signal } from './subject.ts';
import { SUITE_PASSWORD } from './window.ts';

export const BASIC_CASES: Record<string, (subject: Subject) => Promise<void>> = {
  async 'describes the same window each time'({ driver }) {
    assert.deepEqual(parseTarget(await driver.describe(signal)), await driver.describe(signal));
  },

  async 'lists elements with ARIA roles, each ref once, and parents first'(subject) {
    const snapshot = await subject.observe();
    const seen = new Set<string>();
    for (const { ref, parent } of snapshot.elements) {
      assert.ok(!seen.has(ref) && (parent === undefined || seen.has(parent)), `${ref} is repeated or out of order`);
      seen.add(ref);
    }
    const roles = ['Count', 'Name', 'Subscribe'].map((label) => control(snapshot, label).role);
    assert.deepEqual(roles, ['button', 'textbox', 'checkbox']);
    assert.equal(control(snapshot, 'Name').value, 'old');
  },

  async 'keeps refs and the generation while elements live'(subject) {
    const before = await subject.observe();
    await subject.act('Rearrange', press);
    const after = await subject.observe();
    assert.equal(after.generation, before.generation);
    assert.equal(control(after, 'Count').ref, control(before, 'Count').ref);
  },

  async 'presses once for each press'(subject) {
    assert.ok((await subject.find('Count')).actions.includes('press'));
    await subject.act('Count', press);
    await subject.act('Count', press);
    await subject.expectState({ presses: 2 });
  },

  async 'moves the focus'(subject) {
    await subject.act('Code', { kind: 'focus' });
    assert.equal((await subject.find('Code')).focused, true);
    await subject.expectState({});
  },

  async 'replaces text, keeps it as text and keeps the focus'(subject) {
    const name = `Zoë <b>"O'Neil"</b> 李 $(id)`;
    await subject.act('Name', setValue(name));
    await subject.expectState({ name });
    const { value, focused } = await subject.find('Name');
    assert.deepEqual({ value, focused }, { value: name, focused: true });
    await subject.act('Name', setValue(''));
    await subject.expectState({ name: '' });
  },

  async 'reports a value that the application rewrote'(subject) {
    await assert.rejects(subject.act('Code', setValue('abc')), { code: 'value_mismatch', actual: 'ABC' });
  },

  async 'sets a check box to a state, however often'(subject) {
    await subject.act('Subscribe', setValue('true'));
    await subject.act('Subscribe', setValue('true'));
    await subject.expectState({ subscribed: true });
    assert.equal((await subject.find('Subscribe')).checked, true);
    await subject.act('Subscribe', setValue('false'));
    await subject.expectState({});
  },

  async 'sends a key to the element'(subject) {
    await subject.act('Name', { kind: 'press_key', key: 'Enter' });
    await subject.expectState({ submitted: true });
  },

  async scrolls(subject) {
    await subject.act('Items', { kind: 'scroll', direction: 'down', amount: 'page' });
    await subject.expectState({ scrolled: true });
  },

  async 'never shows a password or acts on its field'(subject) {
    const snapshot = await subject.observe();
    assert.equal(control(snapshot, 'Password').secure, true);
    assert.deepEqual(snapshot.elements, concealSecrets(snapshot.elements));
    assert.ok(!JSON.stringify(snapshot).includes(SUITE_PASSWORD));
    for (const action of [press, setValue('guess'), { kind: 'focus' }, { kind: 'press_key', key: 'a' }] as const) {
      await assert.rejects(subject.act('Password', action), { code: 'secure_element' });
    }
  },

  async 'refuses a disabled element and an edit of a read-only one'(subject) {
    assert.equal((await subject.find('Locked')).enabled, false);
    await assert.rejects(subject.act('Locked', press), { code: 'not_actionable' });
    await assert.rejects(subject.act('Serial', setValue('1')), { code: 'not_actionable' });
    await subject.expectState({});
  },

  async 'refuses an element that was replaced or relabelled'(subject) {
    const before = await subject.observe();
    await subject.act('Rearrange', press);
    assert.notEqual((await subject.find('Temporary')).ref, control(before, 'Temporary').ref);
    await assert.rejects(subject.act('Temporary', press, before), { code: 'stale_snapshot' });
    await assert.rejects(subject.act('Changing', press, before), { code: 'stale_snapshot' });
    await subject.expectState({});
  },

  async 'refuses an element of another generation'(subject) {
    const snapshot = { ...(await subject.observe()), generation: 'another' };
    await assert.rejects(subject.act('Count', press, snapshot), { code: 'stale_snapshot' });
    await subject.expectState({});
  },

  async 'sends nothing once beforeSend has thrown'(subject) {
    const revoked = () => {
      throw new ComputerUseError('no_grant', 'The grant has ended.');
    };
    const attempts: [string, ElementAction][] = [
      ['Count', press],
      ['Name', setValue('new')],
      ['Name', { kind: 'press_key', key: 'Enter' }],
      ['Subscribe', setValue('true')],
      ['Items', { kind: 'scroll', direction: 'down', amount: 'page' }],
    ];
    for (const [label, action] of attempts) {
      await assert.rejects(subject.act(label, action, undefined, { beforeSend: revoked }), { code: 'no_grant' });
    }
    await subject.expectState({});
  },

  async 'takes a PNG screenshot'({ driver }) {
    const { mimeType, data } = await driver.screenshot(signal);
    assert.equal(mimeType, 'image/png');
    assert.equal(Buffer.from(data, 'base64').toString('latin1', 1, 4), 'PNG');
  },

  async 'reports a closed window as lost'(subject) {
    const before = await subject.observe();
    await subject.window.closeWindow();
    await assert.rejects(subject.observe(), { code: 'target_lost' });
    await assert.rejects(subject.act('Count', press, before), { code: 'target_lost' });
  },
};
