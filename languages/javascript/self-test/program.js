console.log((s=require('fs').readFileSync(0,'utf8').trim())+s)
