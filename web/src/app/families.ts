import { numbers } from '../numbers';
import { sticks } from '../sticks';

export const FAMILIES = [numbers, sticks];
