// Imports made from this folder find the peers.
export const importPeer = (name) => import(name);
