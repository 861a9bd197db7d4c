// How an action chooses its element, for a page to use too. It imports nothing from Node.
export { chooseTarget } from './operations/choose-target.ts';
