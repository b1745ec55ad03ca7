import which from 'which';
import { installDebianPackages } from '../support/debian.ts';

// An X server and a typist for the global talk key, and the peer that the load benchmarks run beside.
const missing = ['Xvfb', 'xdotool', 'tmux'].filter((command) => !which.sync(command, { nothrow: true }));

if (missing.length > 0) {
  // Besides the tools, the X libraries that the keyboard hook links to.
  const packages = ['xvfb', 'xdotool', 'tmux', 'libxt6', 'libxtst6', 'libxrandr2'];
  installDebianPackages(packages, `The tests need these on PATH: ${missing.join(', ')}.`);
}
