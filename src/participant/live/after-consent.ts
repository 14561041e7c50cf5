// One download with what every study needs after the first screen, so that the rest needs no network.
export { loadInputs, loadParts } from '../run/parts';
export { Inside } from '../screens/inside';
export { rehearse } from '../screens/rehearsal';
export { sendAllLeftovers, sendLeftovers } from './leftovers';
export { startLiveRun } from './live-run';
export { withImages } from './session-images';
