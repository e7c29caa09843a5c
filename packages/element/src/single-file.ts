// The entry of the plain script. It exports nothing, so that the script makes no global.
import './index.ts';
