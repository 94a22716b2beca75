// One installation serves them all, since it is slow to set up. Each takes it as the last left it.
import './machines.ts';
import './crashes.ts';
import './deadline.ts';
