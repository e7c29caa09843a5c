import { launch } from '../../../e2e/support/browser.ts';
import { serve } from '../../../e2e/support/server.ts';
const b=await launch(), s=await serve('/tmp/wt/hints/site/dist','/');
for(const [n,path,w] of [['a','games/little-napoleon/odds/',1100],['b','games/napoleons-shoulder/odds/',375],['c','games/napoleons-shoulder/strategy/',1100]]){
const p=await b.newPage({viewport:{width:w,height:2600},serviceWorkers:'block'});await p.goto(new URL(path,s.url).href);await p.waitForTimeout(2000);
await p.screenshot({path:`/tmp/hx/${n}.png`,fullPage:n=='a'});await p.close()}
await b.close();await s.close()
